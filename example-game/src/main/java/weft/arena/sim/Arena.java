package weft.arena.sim;

/** The fixed measures of the game: its field, the part that is on screen, and its time step. */
public final class Arena {
  /** The width of the field, in world units. */
  public static final int WIDTH = 3200;

  /** The height of the field. Y points up. */
  public static final int HEIGHT = 1920;

  /** The width that the camera sees. */
  public static final int VIEW_WIDTH = 1600;

  /** The height that the camera sees. */
  public static final int VIEW_HEIGHT = 900;

  /** The number of steps in a second of play. */
  public static final int STEPS_PER_SECOND = 60;

  /** One step, in seconds. */
  static final float DT = 1f / STEPS_PER_SECOND;

  private Arena() {}
}
