package weft.internal.run;

/** Something that threads do now and then, between tasks. */
public interface Chore {
  void runIfDue(ThreadContext context);

  /** How many nanoseconds a thread may sleep before it should call {@link #runIfDue} again. */
  long sleepLimit(boolean worker);
}
