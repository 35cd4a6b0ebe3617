package weft.arena.sim;

/** What struck an asteroid in this step. */
final class Hits extends Slots<Hits.Hit> {
  /** A bullet hits one asteroid at most; the ship or its nova may hit them all. */
  private static final int CAPACITY = Bullets.CAPACITY + Asteroids.CAPACITY;

  enum Cause {
    BULLET,
    NOVA,
    SHIP
  }

  static final class Hit {
    Cause cause = Cause.BULLET;
    int asteroid;

    /** Which bullet, if that is the cause. */
    int bullet;
  }

  Hits() {
    super(CAPACITY, Hit::new);
  }

  void add(Cause cause, int asteroid, int bullet) {
    Hit hit = claim();
    hit.cause = cause;
    hit.asteroid = asteroid;
    hit.bullet = bullet;
  }
}
