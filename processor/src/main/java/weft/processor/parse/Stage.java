package weft.processor.parse;

/** How much a later round may still change. */
public enum Stage {
  /** Types may yet be generated, and Lombok's changes do not show yet. */
  FIRST,
  /** Types may yet be generated, and the methods of Lombok's {@code @Delegate} may not show yet. */
  SECOND,
  /** Types may yet be generated. */
  LATER,
  /** What is unresolved stays so. */
  FINAL;

  /** Whether Lombok may still add members for an annotation. */
  boolean awaitsLombok(String annotation) {
    return annotation.startsWith("lombok.")
        && (this == FIRST || (this == SECOND && annotation.endsWith(".Delegate")));
  }
}
