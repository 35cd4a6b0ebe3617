package weft;

/** The names of the queues that every scheduler has. */
public final class Queues {
  /** The default queue: parallel, with priority 0. */
  public static final String WORK = "work";

  /** For long work that no frame should wait behind: parallel, with priority -100. */
  public static final String BACKGROUND = "background";

  /** Serial, and run by the first thread that begins a frame, calls {@code run} or drains it. */
  public static final String MAIN = "main";

  private Queues() {}
}
