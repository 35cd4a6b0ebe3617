package weft.internal.trace;

/** Running totals of the garbage collector's pauses. Reading them allocates nothing. */
public interface PauseCounter {
  /** {@return how many pauses there have been} */
  long count();

  /** {@return how long they took together, in milliseconds} */
  long millis();
}
