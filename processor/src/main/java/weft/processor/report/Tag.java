package weft.processor.report;

/** The kinds of diagnostic. Their labels are stable, and each has an entry in docs/errors.md. */
public enum Tag {
  INVALID_TASK("InvalidTask", false),
  NAME_CLASH("NameClash", false),
  SHARED_PAYLOAD("SharedPayload", true),
  NO_WRITER("NoWriter", false),
  CYCLE("Cycle", false),
  MANY_WRITERS("ManyWriters", false),
  UNREAD_FUTURE("UnreadFuture", true),
  WRITE_AFTER_READ("WriteAfterRead", false),
  SELF_DEPENDENCY("SelfDependency", false);

  private final String label;
  private final boolean warning;

  Tag(String name, boolean warning) {
    this.label = "Weft/" + name;
    this.warning = warning;
  }

  /** As messages and {@code @SuppressWarnings} have it: {@code Weft/Cycle}. */
  public String label() {
    return label;
  }

  public boolean isWarning() {
    return warning;
  }
}
