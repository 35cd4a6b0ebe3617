package weft.arena.sim;

/** Every bullet in flight. */
final class Bullets extends Slots<Bullet> {
  static final int CAPACITY = 16;

  Bullets() {
    super(CAPACITY, Bullet::new);
  }
}
