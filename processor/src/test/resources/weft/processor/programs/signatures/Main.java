import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import weft.*;
import weft.annotations.*;
import java.io.Serializable;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Each kind of parameter and result. */
public class Main {
  @Target(ElementType.TYPE_USE)
  private @interface Unit {
    String value();
  }

  @Task @WriteFuture static String over(int x) { return "int"; }
  @Task @WriteFuture static String over(long x) { return "long"; }
  @Task @WriteFuture static String over(Integer x) { return "Integer"; }
  @Task @WriteFuture static String over(Object x) { return "Object"; }
  @Task @WriteFuture static String over(@ReadFuture String x) { return "future"; }
  @Task @WriteFuture static String over(short x, char y) { return "short"; }
  static String over(int x, int y) { return "no task"; }
  @SuppressWarnings({"overloads", "all"}) @Task static void visit(Consumer<Integer> visitor) { visitor.accept(1); }
  @SuppressWarnings({"overloads", "all"}) @Task static void visit(IntConsumer visitor) { visitor.accept(2); }

  @Task @WriteFuture static String join(String glue, String... words) { return String.join(glue, words); }
  @Task @WriteFuture static int countOf(Object... things) { return things.length; }
  @Task @WriteFuture @After(String.class) static int notLast(int... numbers) { return numbers.length; }
  @Task static void looped(@Index int i, @Count int... numbers) { numbers[i] = i; }
  @Task @WriteFuture static int futureVarargs(@ReadFuture float... values) { return values.length; }
  @SafeVarargs @Task @WriteFuture static <T> T first(T... values) { return values[0]; }
  @SafeVarargs @Task @WriteFuture static int lists(List<String>... values) { return values.length; }

  @Task @WriteFuture static <T extends Comparable<? super T> & Serializable> T max(T a, T b) { return a.compareTo(b) < 0 ? b : a; }
  @Task static <K, V extends List<K>> void index(@WriteFuture Map<K, V> out, V list) { out.put(list.get(0), list); }
  @Task static <E> void copy(@Index int i, @Count List<? extends E> in, @Scratch List<E> spare, @WriteFuture(merge = "addAll") List<E> out) {
    spare.add(in.get(i));
    out.add(spare.get(spare.size() - 1));
  }
  @Task static <C extends Collection<String>> void sized(@Index int i, @Count C words, int[] seen) { seen[i]++; }
  @Task @WriteFuture static <T> T[] same(T[] values) { return values; }
  @Task static <X extends Exception> void mayThrow(X failure) throws X, Throwable { if (failure != null) throw failure; }

  @Task @WriteFuture static List<? extends Number> numbers() { return List.of(1, 2.5); }
  @Task @WriteFuture static double sum(@ReadFuture List<? extends Number> in, Map<?, ? super String> unused) {
    return in.stream().mapToDouble(Number::doubleValue).sum();
  }
  @Task static void anything(@WriteFuture List<?> out, @WriteFuture ArrayList<? super Integer> sink) { sink.add(out.size()); }

  @Task @WriteFuture static float[] floats() { return new float[2]; }
  @Task @WriteFuture static List<String>[][] grid(List<String>[][] cells) { return cells; }

  @SuppressWarnings({"rawtypes", "unchecked"})
  @Task static void raw(@WriteFuture(merge = "addAll") List out, Map in, @Scratch Set spare) { out.add(in.size()); }

  @SuppressWarnings({"rawtypes", "serial"})
  static class RawHeir extends ArrayList {}

  @TaskGraph(outputs = RawHeir.class)
  static class Unchecked {
    @Task static void inherited(@WriteFuture(merge = "addAll") RawHeir out) {}
  }

  @TaskGraph
  static class Safe {
    @SafeVarargs @Task static void last(List<String>... values) { assertEquals(2, values.length); }
  }

  @Task @WriteFuture static boolean z(boolean a, @ReadFuture boolean b) { return a && b; }
  @Task @WriteFuture static byte b(byte a, @ReadFuture byte b) { return (byte) (a + b); }
  @Task @WriteFuture static short s(short a, @ReadFuture short b) { return (short) (a + b); }
  @Task @WriteFuture static char c(char a, @ReadFuture char b) { return (char) (a + b); }
  @Task @WriteFuture static int i(int a, @ReadFuture int b) { return a + b; }
  @Task @WriteFuture static long j(long a, @ReadFuture long b) { return a + b; }
  @Task @WriteFuture static float f(float a, @ReadFuture float b) { return a + b; }
  @Task @WriteFuture static double d(double a, @ReadFuture double b) { return a + b; }
  @Task @WriteFuture static Integer boxed(@ReadFuture Integer a, Integer b) { return b == null ? null : (Integer) (a + b); }
  @Task @WriteFuture static Character boxedChar(@ReadFuture Character a) { return a; }
  @Task @WriteFuture static Float boxedFloat(@ReadFuture Float a) { return a; }
  @Task @WriteFuture static Void nothing() { return null; }

  @Task
  @WriteFuture
  static String twenty(int a, long b, String c, float d, double e, boolean f, char g, byte h, short i, Object j,
      @Scratch StringBuilder text, int k, long l, @ReadFuture String m, float n, double o, Scope scope, boolean p, char q, byte r, short s, Object t) {
    return text.append(List.of(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)).toString();
  }

  @Task @WriteFuture
  static @Nullable List<@Unit("m") Integer> annotated(@Nullable String a, Map.@Nullable Entry<String, String> b, int @Nullable [] c, @Unit("s") int d) {
    return List.of(d);
  }
  @Task @WriteFuture static int plain(@ReadFuture List<Integer> in) { return in.get(0); }

  @SuppressWarnings({"deprecation", "removal", "all"})
  public static void run(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      var word = Future_String.of(frame, "m");
      assertEquals("int", result(frame, Tasks_Main.pushOver(frame, 1)));
      assertEquals("long", result(frame, Tasks_Main.pushOver(frame, 1L)));
      assertEquals("Integer", result(frame, Tasks_Main.pushOver(frame, (Integer) 1)));
      assertEquals("Object", result(frame, Tasks_Main.pushOver(frame, "text")));
      assertEquals("future", result(frame, Tasks_Main.pushOver(frame, word)));
      assertEquals("short", result(frame, Tasks_Main.pushOver(frame, (short) 1, 'c')));
      frame.await(Tasks_Main.pushVisit(frame, (int value) -> assertEquals(2, value)));

      assertEquals("a-b", result(frame, Tasks_Main.pushJoin(frame, "-", "a", "b")));
      assertEquals(3, result(frame, Tasks_Main.pushCountOf(frame, 1, "2", null)));
      assertEquals(2, result(frame, Tasks_Main.pushNotLast(frame, new int[2], word)));
      frame.await(Tasks_Main.pushLooped(frame, 5, 5, 5));
      Future_ArrayOf_float floats = Tasks_Main.pushFloats(frame);
      assertEquals(2, result(frame, Tasks_Main.pushFutureVarargs(frame, floats)));
      assertEquals(List.of(1), result(frame, Tasks_Main.pushFirst(frame, List.of(1), List.of(2))));
      assertEquals(1, result(frame, Tasks_Main.pushLists(frame, List.of("a"))));

      assertEquals("b", result(frame, Tasks_Main.pushMax(frame, "a", "b")));
      TaskFuture<Map<String, List<String>>> index = Future_Map_K_V.create(frame);
      Tasks_Main.pushIndex(frame, index, List.of("k"));
      assertEquals(Map.of("k", List.of("k")), result(frame, index));
      Future_List_E<Number> copied = Future_List_E.create(frame);
      Tasks_Main.pushCopy(frame, List.of(1, 2, 3), copied);
      assertEquals(List.of(1, 2, 3), result(frame, copied));
      int[] seen = new int[2];
      frame.await(Tasks_Main.pushSized(frame, Set.of("a"), seen));
      assertArrayEquals(new int[] {1, 0}, seen);
      assertEquals("x", result(frame, Tasks_Main.pushSame(frame, new String[] {"x"}))[0]);
      frame.await(Tasks_Main.<RuntimeException>pushMayThrow(frame, null));

      assertEquals(3.5, result(frame, Tasks_Main.pushSum(frame, Tasks_Main.pushNumbers(frame), Map.of())));
      var any = Future_List_Any.create(frame);
      var sink = Future_ArrayList_Super_Integer.create(frame);
      Tasks_Main.pushAnything(frame, any, sink);
      assertEquals("[] [0]", result(frame, any) + " " + result(frame, sink));
      assertNull(result(frame, Tasks_Main.pushGrid(frame, null)));
      var raw = Future_List.create(frame);
      Tasks_Main.pushRaw(frame, raw, Map.of(1, 2));
      assertEquals(List.of(1), result(frame, raw));

      var heir = Future_Main_RawHeir.create(frame);
      Graph_Main_Unchecked.push(frame, heir);
      assertTrue(result(frame, heir).isEmpty());
      Graph_Main_Safe.push(frame, List.of("a"), List.of("b"));

      assertTrue(done(frame, Tasks_Main.pushZ(frame, true, Future_Boolean.of(frame, true))).getAsBoolean());
      assertEquals(-128, done(frame, Tasks_Main.pushB(frame, (byte) -1, Future_Byte.of(frame, (byte) -127))).getAsByte());
      assertEquals(-300, done(frame, Tasks_Main.pushS(frame, (short) -100, Future_Short.of(frame, (short) -200))).getAsShort());
      assertEquals(0xffff, done(frame, Tasks_Main.pushC(frame, (char) 0xfffe, Future_Char.of(frame, (char) 1))).getAsChar());
      Future_Int three = done(frame, Tasks_Main.pushI(frame, 5, Future_Int.of(frame, (Integer) (-2))));
      assertEquals(3, three.getAsInt());
      assertEquals(Long.MIN_VALUE + 1, done(frame, Tasks_Main.pushJ(frame, Long.MIN_VALUE, Future_Long.of(frame, 1))).getAsLong());
      assertEquals(-0f, done(frame, Tasks_Main.pushF(frame, -0f, Future_Float.of(frame, -0f))).getAsFloat());
      assertEquals(0.1 + 0.2, done(frame, Tasks_Main.pushD(frame, 0.1, Future_Double.of(frame, 0.2))).getAsDouble());
      assertEquals(7, done(frame, Tasks_Main.pushBoxed(frame, three, 4)).getAsInt());
      assertNull(result(frame, Tasks_Main.pushBoxed(frame, three, null)));
      assertEquals('q', done(frame, Tasks_Main.pushBoxedChar(frame, Future_Char.of(frame, 'q'))).getAsChar());
      assertEquals(0.1f, done(frame, Tasks_Main.pushBoxedFloat(frame, Future_Float.of(frame, 0.1f))).getAsFloat());
      assertNull(result(frame, Tasks_Main.pushNothing(frame)));

      assertEquals(
          "[1, 2, c, 4.0, 5.0, true, g, 8, 9, j, 11, 12, m, 14.0, 15.0, false, q, 18, 19, t]",
          result(frame, Tasks_Main.pushTwenty(frame, 1, 2, "c", 4, 5, true, 'g', (byte) 8, (short) 9, "j", 11, 12, word, 14, 15, false, 'q', (byte) 18, (short) 19, "t")));
      assertEquals(4, result(frame, Tasks_Main.pushPlain(frame, Tasks_Main.pushAnnotated(frame, null, null, null, 4))));

      var old = Future_Old.create(frame);
      Tasks_Legacy.pushFill(frame, new Old(), old);
      assertEquals(2, result(frame, old).uses);
      assertEquals(1, result(frame, Tasks_Old.pushUse(frame, new Old())));
    }
  }

  static <F extends TaskFuture<?>> F done(Frame frame, F future) {
    frame.await(future);
    return future;
  }

  static <T> T result(Frame frame, TaskFuture<T> future) {
    return done(frame, future).get();
  }
}
