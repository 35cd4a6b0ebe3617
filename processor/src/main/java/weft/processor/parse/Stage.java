package weft.processor.parse;

/** How much a later round may still change. */
public enum Stage {
  /** Types may yet be generated, and Lombok's changes do not show yet. */
  FIRST,
  /** Types may yet be generated. */
  LATER,
  /** What is unresolved stays so. */
  FINAL
}
