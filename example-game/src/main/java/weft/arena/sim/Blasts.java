package weft.arena.sim;

/** The explosions that began in this step. They have no effect on the ship or the asteroids. */
final class Blasts extends Slots<Blasts.Blast> {
  static final class Blast {
    float x;
    float y;
    float reach;
    int rgb;
  }

  Blasts() {
    super(Bursts.CAPACITY, Blast::new);
  }

  void add(Body at, float reach, int rgb) {
    if (!isFull()) {
      Blast blast = claim();
      blast.x = at.x;
      blast.y = at.y;
      blast.reach = reach;
      blast.rgb = rgb;
    }
  }
}
