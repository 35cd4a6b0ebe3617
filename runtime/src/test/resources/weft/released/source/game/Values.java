package game;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import weft.Frame;
import weft.Launch;
import weft.Scheduler;
import weft.annotations.ReadFuture;
import weft.annotations.Task;
import weft.annotations.WriteFuture;

/** Arguments and results of every type, in short stubs and in long ones. */
public final class Values {
  private static final Trail SEEN = new Trail();
  private static final AtomicInteger CALLS = new AtomicInteger();

  @Task static void none() { CALLS.incrementAndGet(); }
  @Task static void reference(String text) { SEEN.marks.add(text); }
  @Task static void number(double value) { SEEN.marks.add(value); }
  @Task static void references(String first, String second) { SEEN.marks.add(first + second); }
  @Task static void referenceFirst(String text, float value) { SEEN.marks.add(text + value); }
  @Task static void numberFirst(boolean value, String text) { SEEN.marks.add(value + text); }
  @Task static void numbers(int first, long second) { SEEN.marks.add(first + " " + second); }

  @Task
  static void everyType(
      boolean z, byte b, char c, short s, int i, long j, float f, double d, String text, int... more) {
    SEEN.marks.addAll(Arrays.asList(z, b, c, s, i, j, f, d, text, Arrays.toString(more)));
  }

  @Task @WriteFuture static int half(@ReadFuture long value) { return (int) (value / 2); }
  @Task @WriteFuture static long twice(@ReadFuture int value) { return 2L * value; }
  @Task @WriteFuture static float narrow(@ReadFuture double value) { return (float) value; }
  @Task @WriteFuture static double negate(@ReadFuture float value) { return -value; }
  @Task @WriteFuture static boolean not(@ReadFuture boolean value) { return !value; }
  @Task @WriteFuture static String shout(@ReadFuture String text) { return text + "!"; }
  @Task @WriteFuture static String nothing() { return null; }

  public static String shortStubs(Scheduler scheduler) {
    SEEN.reset();
    CALLS.set(0);
    try (Frame frame = scheduler.beginFrame()) {
      Launch next = frame.after(Tasks_Values.pushNone(frame));
      next = frame.after(Tasks_Values.pushReference(next, null));
      next = frame.after(Tasks_Values.pushNumber(next, -0.5));
      next = frame.after(Tasks_Values.pushReferences(next, "a", "b"));
      next = frame.after(Tasks_Values.pushReferenceFirst(next, "c", -1.5f));
      next = frame.after(Tasks_Values.pushNumberFirst(next, true, "d"));
      Tasks_Values.pushNumbers(next, 0, Long.MIN_VALUE);
    }
    return CALLS + " " + SEEN;
  }

  public static String longStub(Scheduler scheduler) {
    SEEN.reset();
    try (Frame frame = scheduler.beginFrame()) {
      Tasks_Values.pushEveryType(
          frame, true, (byte) -1, 'c', (short) -2, -3, 1L << 40, -4.5f, 5.25, null, 6, 7);
    }
    return SEEN.toString();
  }

  public static String results(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      Future_Int half = Tasks_Values.pushHalf(frame, Future_Long.of(frame, -4_000_000_000L));
      Future_Long twice = Tasks_Values.pushTwice(frame, half);
      Future_Float narrow = Tasks_Values.pushNarrow(frame, Future_Double.of(frame, 1.5));
      Future_Double negated = Tasks_Values.pushNegate(frame, narrow);
      Future_Boolean not = Tasks_Values.pushNot(frame, Future_Boolean.of(frame, false));
      Future_String shouted = Tasks_Values.pushShout(frame, Future_String.of(frame, "hey"));
      Future_String nothing = Tasks_Values.pushNothing(frame);
      frame.await(frame.combine(Arrays.asList(twice, negated, not, shouted, nothing)));
      return Arrays.asList(
              half.getAsInt(), twice.getAsLong(), narrow.getAsFloat(), negated.getAsDouble(),
              not.getAsBoolean(), half.get(), narrow.get(), not.get(), shouted.get(), nothing.get())
          .toString();
    }
  }
}
