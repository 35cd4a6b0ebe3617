package weft;

import weft.internal.task.Failure;

/** A task failed. The cause is what it threw; later failures are suppressed exceptions. */
public class TaskFailedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  static {
    Failure.describeBy(
        thrown -> new TaskFailedException(thrown.task(), thrown.cause(), thrown.details()));
  }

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

  private TaskFailedException(String taskName, Throwable cause, String details) {
    super("Task " + taskName + " failed: " + printed(cause) + details, cause);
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
