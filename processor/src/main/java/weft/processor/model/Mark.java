package weft.processor.model;

/** The annotations of {@code weft.annotations}, which the processor knows only by name. */
public enum Mark {
  TASK("Task"),
  TASK_GRAPH("TaskGraph"),
  WRITE_FUTURE("WriteFuture"),
  READ_FUTURE("ReadFuture"),
  SIGNAL("Signal"),
  AFTER("After"),
  WRITES("Writes"),
  READS("Reads"),
  INDEX("Index"),
  RANGE_START("RangeStart"),
  RANGE_END("RangeEnd"),
  SCRATCH("Scratch"),
  COUNT("Count"),
  RUN_IF("RunIf");

  private final String simpleName;

  Mark(String simpleName) {
    this.simpleName = simpleName;
  }

  public String qualifiedName() {
    return "weft.annotations." + simpleName;
  }

  /** As it is written: {@code @Task}. */
  public String text() {
    return "@" + simpleName;
  }
}
