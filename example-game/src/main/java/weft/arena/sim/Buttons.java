package weft.arena.sim;

/** The player's input for one step. It is an {@code int} of these bits, so a push copies it. */
public final class Buttons {
  /** Turns anticlockwise. */
  public static final int LEFT = 1;

  /** Turns clockwise. */
  public static final int RIGHT = 1 << 1;

  /** Speeds up. */
  public static final int THRUST = 1 << 2;

  /** Shoots. */
  public static final int FIRE = 1 << 3;

  /** Sets off the nova, if it is charged. */
  public static final int NOVA = 1 << 4;

  /** Lets the game press the other buttons. */
  public static final int AUTOPILOT = 1 << 5;

  private Buttons() {}

  static boolean has(int buttons, int button) {
    return (buttons & button) != 0;
  }
}
