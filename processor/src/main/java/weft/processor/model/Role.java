package weft.processor.model;

/** What a parameter of a task, a stub or a graph is for. */
public enum Role {
  RECEIVER("receiver"),
  COUNT("count"),
  ARGUMENT("argument"),
  /**
   * What {@code each} names, while no task gives it a type. Its type is an array of the element.
   */
  ELEMENTS("argument"),
  /** An object of a {@code from} class. */
  SOURCE("argument"),
  READ("read"),
  WRITE("write"),
  MERGE("merge"),
  SIGNAL("signal"),
  AFTER("after"),
  INPUT("input"),
  OUTPUT("output"),
  SEALED_OUTPUT("sealedOutput"),
  RETURNED_OUTPUT("returnedOutput"),
  INDEX(""),
  RANGE_START(""),
  RANGE_END(""),
  SCRATCH(""),
  SCOPE(""),
  FIBER("");

  private final String label;

  Role(String label) {
    this.label = label;
  }

  /** Its name in {@code weft.spi.Stub}. */
  public String label() {
    return label;
  }

  /** Whether the runtime supplies it, so that the stub does not take it. */
  public boolean isSupplied() {
    return label.isEmpty();
  }

  /** Whether the stub takes a future for it. */
  public boolean isFuture() {
    return waits() || writes();
  }

  /** Whether it waits for the writers of a future. */
  public boolean waits() {
    return this == READ || this == AFTER || this == INPUT;
  }

  /** Whether it counts as a writer of a future. */
  public boolean writes() {
    return this == WRITE
        || this == MERGE
        || this == SIGNAL
        || this == OUTPUT
        || this == SEALED_OUTPUT
        || this == RETURNED_OUTPUT;
  }

  /** Whether the push stores it in a slot. */
  public boolean takesSlot() {
    return !isSupplied() && this != COUNT && this != SIGNAL && this != AFTER;
  }

  /** Whether it makes its task a parallel for. */
  public boolean loops() {
    return this == INDEX || this == RANGE_START || this == RANGE_END;
  }
}
