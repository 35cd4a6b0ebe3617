package weft.arena.sim;

/** A shot from the ship. */
final class Bullet extends Body {
  static final float SPEED = 1150;

  /** The seconds that it has left. */
  float life;

  Bullet() {
    radius = 8;
  }
}
