import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import java.util.concurrent.ConcurrentLinkedQueue;
import weft.*;
import weft.annotations.*;

/** Tasks whose stubs push in one call, with each kind of argument. */
public class Main {
  static final Queue<String> SEEN = new ConcurrentLinkedQueue<>();

  static void see(Object... values) { SEEN.add(Arrays.deepToString(values)); }

  @Task static void none() { see(); }
  @Task static void one(float a) { see(a); }
  @Task static void integral(byte a, short b) { see(a, b); }
  @Task static void wide(char a, long b) { see((int) a, b); }
  @Task static void real(float a, double b) { see(a, b); }
  @Task static void mixed(boolean a, int b) { see(a, b); }
  @Task static void boxed(Integer a, Character b) { see(a, b); }
  @Task static void boxedLast(double a, Long b) { see(a, b); }
  @Task static void boxedFirst(Float a, boolean b) { see(a, b); }
  @Task static <T extends Number> void generic(T a) { see(a); }
  @Task static void spread(int... a) { see((Object) a); }
  @Task static void supplied(Scope scope, int a, @Scratch StringBuilder text, String b) { Tasks_Main.pushBoxed(scope, a, text.append(b).charAt(0)); }
  @Task static void carrier(TaskFuture<String> word, Scope scope) { Tasks_Main.pushReader(scope, word); }
  @Task static void reader(@ReadFuture String word) { see(word); }
  @Task void instance(long a) { see(this, a); }

  @Override public String toString() { return "receiver"; }

  public static void run(Scheduler scheduler) {
    SEEN.clear();
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle first = Tasks_Main.pushNone(frame);
      Tasks_Main.pushOne(frame.after(first), -0f);
      Tasks_Main.pushIntegral(frame, Byte.MIN_VALUE, Short.MIN_VALUE);
      Tasks_Main.pushWide(frame, Character.MAX_VALUE, Long.MIN_VALUE);
      Tasks_Main.pushReal(frame, -1.5f, Double.NaN);
      Tasks_Main.pushMixed(frame, true, -1);
      Tasks_Main.pushBoxed(frame, 1000, 'c');
      Tasks_Main.pushBoxed(frame, null, null);
      Tasks_Main.pushBoxedLast(frame, -0.1, null);
      Tasks_Main.pushBoxedLast(frame, 0.1, 5L);
      Tasks_Main.pushBoxedFirst(frame, 2.5f, false);
      Tasks_Main.pushGeneric(frame, 7L);
      Tasks_Main.pushSpread(frame, 1, 2, 3);
      Tasks_Main.pushSupplied(frame, 4, "s");
      Tasks_Main.pushCarrier(frame, Future_String.of(frame, "word"));
      Tasks_Main.pushInstance(frame, new Main(), 9);
    }
    List<String> expected =
        List.of(
            "[]", "[-0.0]", "[-128, -32768]", "[65535, -9223372036854775808]", "[-1.5, NaN]", "[true, -1]",
            "[1000, c]", "[null, null]", "[-0.1, null]", "[0.1, 5]", "[2.5, false]", "[7]", "[[1, 2, 3]]",
            "[4, s]", "[word]", "[receiver, 9]");
    assertEquals(expected.stream().sorted().toList(), SEEN.stream().sorted().toList());
  }
}
