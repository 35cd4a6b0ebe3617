package weft.load;

import java.util.List;
import weft.TaskFailedException;

/** What an asset threw. */
record Failure(Entry<?, ?> entry, Throwable cause) {
  private static final int MAX_SUPPRESSED = 16;

  /** Reports the first of several failures as the scheduler would. */
  static TaskFailedException report(List<Failure> failures) {
    int others = failures.size() - 1;
    TaskFailedException report =
        failures.get(0).exception("", others == 0 ? "" : " (and " + others + " more failed)");
    for (Failure other : failures.subList(1, 1 + Math.min(others, MAX_SUPPRESSED))) {
      report.addSuppressed(other.exception("", ""));
    }
    return report;
  }

  /** Says why an asset, the failed one or one that depends on it, has no value. */
  TaskFailedException explain(Entry<?, ?> wanted) {
    String skipped = "Asset " + wanted.name + " was skipped: it depends on " + entry.name + ". ";
    return exception(wanted.order == entry.order ? "" : skipped, "");
  }

  private TaskFailedException exception(String before, String after) {
    return before.isEmpty() && after.isEmpty()
        ? new TaskFailedException(entry.name, cause)
        : new AssetFailedException(entry.name, cause, before, after);
  }

  private static final class AssetFailedException extends TaskFailedException {
    private static final long serialVersionUID = 1L;

    private final String before;
    private final String after;

    AssetFailedException(String asset, Throwable cause, String before, String after) {
      super(asset, cause);
      this.before = before;
      this.after = after;
    }

    @Override
    public String getMessage() {
      return before + super.getMessage() + after;
    }
  }
}
