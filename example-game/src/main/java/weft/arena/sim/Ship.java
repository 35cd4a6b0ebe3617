package weft.arena.sim;

/** The player. Its timers are in seconds and count down. */
final class Ship extends Body {
  static final int LIVES = 3;
  static final float NOVA_REACH = 620;
  static final float NOVA_SPEED = 1100;

  /** In turns, from the positive x axis. */
  float heading;

  boolean thrusting;
  int lives;
  float reload;
  float shield;
  float respawn;

  /** From 0 to 1. Scattering the flock fills it, and a nova spends it. */
  float charge;

  /** The radius of the nova that is spreading from the ship, or 0. */
  float nova;

  Ship() {
    radius = 16;
  }

  void newGame() {
    place(Arena.WIDTH / 2f, Arena.HEIGHT / 2f, 0, 0);
    heading = 0.25f;
    lives = LIVES;
    shield = 3;
    reload = 0;
    respawn = 0;
    charge = 0;
    nova = 0;
  }

  boolean isFlying() {
    return lives > 0 && respawn <= 0;
  }

  /** Loses a life. The ship comes back where it was lost, behind a shield. */
  void explode() {
    lives--;
    respawn = 1.5f;
    shield = 3;
    nova = 0;
    place(x, y, 0, 0);
  }
}
