package weft.arena.sim;

/**
 * All that a window needs to show one step. It shares nothing with the world, so one scene can be
 * drawn while the next is simulated.
 */
public final class Scene {
  final View main;
  final View minimap;
  final View[] views;
  int points;
  int lives;
  int wave;
  float waveAge;
  float charge;

  Scene(int boids) {
    main = View.ofCamera(boids);
    minimap = View.ofWholeArena(boids);
    views = new View[] {main, minimap};
  }

  /** {@return the {@linkplain View#vertices vertices} of what the camera sees} */
  public float[] vertices() {
    return main.vertices();
  }

  /** {@return how much of {@link #vertices} is in use} */
  public int floats() {
    return main.floats();
  }

  /** {@return the x in the middle of the camera's view} */
  public float cameraX() {
    return main.x;
  }

  /** {@return the y in the middle of the camera's view} */
  public float cameraY() {
    return main.y;
  }

  /** {@return the view of the whole arena} */
  public View minimap() {
    return minimap;
  }

  /** {@return the score} */
  public int points() {
    return points;
  }

  /** {@return the ships left, counting the one in flight} */
  public int lives() {
    return lives;
  }

  /** {@return the number of the wave, from 1} */
  public int wave() {
    return wave;
  }

  /** {@return the seconds since the wave began} */
  public float waveAge() {
    return waveAge;
  }

  /** {@return the nova's charge, from 0 to 1} */
  public float charge() {
    return charge;
  }
}
