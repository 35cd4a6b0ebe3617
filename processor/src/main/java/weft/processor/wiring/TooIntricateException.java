package weft.processor.wiring;

/** Abandons a body that has too many paths to follow. Its wiring is left to the runtime. */
final class TooIntricateException extends RuntimeException {
  private static final long serialVersionUID = 1;

  TooIntricateException() {
    super(null, null, false, false);
  }
}
