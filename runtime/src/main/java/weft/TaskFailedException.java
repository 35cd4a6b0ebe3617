package weft;

/** A task failed. The cause is what it threw; later failures are suppressed exceptions. */
public class TaskFailedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The name of the task. */
  private final String taskName;

  /**
   * Creates the exception for one failure.
   *
   * @param taskName the task that failed
   * @param cause what it threw
   */
  public TaskFailedException(String taskName, Throwable cause) {
    this(taskName, cause, "");
  }

  TaskFailedException(String taskName, Throwable cause, String others) {
    super("Task " + taskName + " failed: " + printed(cause) + others, cause);
    this.taskName = taskName;
  }

  private static String printed(Throwable cause) {
    try {
      return String.valueOf(cause);
    } catch (RuntimeException brokenMessage) {
      return cause.getClass().getName();
    }
  }

  /** {@return the name of the task that failed} */
  public String taskName() {
    return taskName;
  }
}
