package weft.arena.sim;

import weft.Dependency;
import weft.Frame;

/**
 * A game in progress. Its methods are for the thread that begins the frames, and all but {@link
 * #step} and {@link #scene} for the time between two frames.
 */
public final class Simulation {
  private final SerialStep serial = new SerialStep();
  private World world;
  private Scene finished;

  /** The open frame's newest graph. A serial step declares no resources, so it is told to wait. */
  private Dependency graph = Dependency.DONE;

  private boolean stepped;

  /**
   * Creates a game at its start.
   *
   * @param seed decides all that is random
   * @param boids the size of the flock
   */
  public Simulation(long seed, int boids) {
    world = new World(seed, boids, new Scene(boids));
    finished = new Scene(boids);
  }

  /**
   * Adds one fixed step to a frame. A frame may hold several: the resources keep them in order.
   *
   * @param frame the open frame, after whose end the caller calls {@link #swapScenes}
   * @param mode how to run the systems; only a graph returns before the step is over
   * @param input the {@link Buttons} that are held
   */
  public void step(Frame frame, Mode mode, int input) {
    world.tick++;
    world.input = input;
    stepped = true;
    switch (mode) {
      case SERIAL -> frame.await(Tasks_SerialStep.pushRun(frame.after(graph), serial, world));
      case FORK_JOIN -> ForkJoinStep.run(frame, world);
      case GRAPH -> graph = Graph_GameFrame.push(frame, world);
    }
  }

  /** Makes the newest step's scene the one that {@link #scene} returns. */
  public void swapScenes() {
    if (stepped) {
      Scene older = finished;
      finished = world.scene;
      world.scene = older;
      stepped = false;
      graph = Dependency.DONE;
    }
  }

  /** {@return the scene of the last finished frame} No step writes to it. */
  public Scene scene() {
    return finished;
  }

  /** {@return whether the last ship is lost, and its explosion is over} */
  public boolean isOver() {
    return world.ship.lives == 0 && world.ship.respawn <= 0;
  }

  /** Starts again with a new ship and no points. */
  public void newGame() {
    world.newGame();
  }

  /** Ends the game: the ship is gone, with all that could still score, and the rest flies on. */
  public void giveUp() {
    world.ship.lives = 0;
    world.ship.respawn = 0;
    world.ship.nova = 0;
    world.bullets.clear();
  }

  /**
   * Replaces the whole world, the flock included, with that of a new simulation.
   *
   * @param seed decides all that is random
   */
  public void reseed(long seed) {
    world = new World(seed, world.flock.size, world.scene);
  }

  /** {@return a hash of the world and of what the camera sees, as 16 hexadecimal digits} */
  public String checksum() {
    Checksum sum = new Checksum();
    world.addTo(sum);
    return String.format("%016x", sum.add(finished.vertices(), finished.floats()).value());
  }
}
