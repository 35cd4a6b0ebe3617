import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import weft.*;
import weft.annotations.*;

/** Each way to write, read and wait for a future. */
public class Main {
  static class Numbers {
    final List<Integer> values = new ArrayList<>();

    void add(Numbers part) {
      values.addAll(part.values);
    }

    void reset() {
      values.clear();
    }
  }

  /** Its clear() is not the way to reuse it. */
  static class Both {
    int dirt;

    void reset() {
      dirt = 0;
    }

    void clear() {
      throw new AssertionError("reset() comes first");
    }
  }

  /** Cannot be reused, for its reset() is private. */
  static class Fresh {
    int dirt;

    Fresh() throws Exception {}

    private void reset() {}
  }

  interface Drawn {}

  static class Bag {
    int size = 3;
  }

  @Task static void append(@WriteFuture Numbers out, int value) { out.values.add(value); }
  @Task static void merged(@WriteFuture(merge = "add") Numbers out, int value) { out.values.add(value); }
  @Task(batch = 3) static void indices(@Index int i, @WriteFuture(merge = "add") Numbers out) { out.values.add(i); }
  @Task @WriteFuture static String print(@ReadFuture Numbers in) { return in.values.toString(); }
  @Task @WriteFuture static String nothing() { return null; }
  @Task @Signal(Drawn.class) static void draw(@Writes List<String> log) { log.add("draw"); }
  @Task @After(Drawn.class) static void overlay(List<String> log) { log.add("overlay"); }

  @Task
  static void soil(@WriteFuture Both both, @WriteFuture Fresh fresh, @Scratch Numbers scratch) {
    assertEquals(List.of(0, 0, 0), List.of(both.dirt++, fresh.dirt++, scratch.values.size()));
    scratch.values.add(1);
  }

  @Task
  static void collect(@WriteFuture List<String> list, @WriteFuture Set<String> set, @WriteFuture Map<String, Integer> map) {
    for (String word : List.of("z", "a", "m")) {
      list.add(word);
      set.add(word);
      map.put(word, map.size());
    }
  }

  @Task(batch = 2)
  static void ranges(@RangeEnd int end, @RangeStart int start, @Count @ReadFuture List<String> in, @WriteFuture(merge = "addAll") List<Integer> out) {
    out.addAll(List.of(start, end));
  }

  @Task static void fill(@Count @Writes int[] squares, @Index int i) { squares[i] = i * i; }
  @Task static void byField(@Index int i, @Count Bag bag, int[] seen) { seen[i]++; }

  @Task
  static void parent(Scope scope, @WriteFuture Numbers out) {
    scope.push("child", child -> out.values.add(7));
  }

  @Task
  @WriteFuture
  static int pausing(Fiber fiber, Future_String word) {
    fiber.await(word);
    return word.get().length();
  }

  @Task(queue = Queues.MAIN) @WriteFuture static Thread onMain() { return Thread.currentThread(); }
  @Task(name = "the doomed") static void fail() throws java.io.IOException { throw new java.io.IOException("no"); }

  public static void run(Frame frame) {
    var inPlace = Future_Main_Numbers.create(frame);
    Tasks_Main.pushAppend(frame, inPlace, 1);
    Tasks_Main.pushAppend(frame, inPlace, 2);
    assertEquals("[1, 2]", result(frame, Tasks_Main.pushPrint(frame, inPlace)));

    var merged = Future_Main_Numbers.create(frame);
    Tasks_Main.pushMerged(frame, merged, 9);
    Tasks_Main.pushIndices(frame, 7, merged);
    assertEquals("[9, 0, 1, 2, 3, 4, 5, 6]", result(frame, Tasks_Main.pushPrint(frame, merged)));

    Numbers own = new Numbers();
    own.values.add(5);
    var wrapped = Future_Main_Numbers.of(frame, own);
    Tasks_Main.pushParent(frame, wrapped);
    assertSame(own, result(frame, wrapped));
    assertEquals(List.of(5, 7), own.values);

    assertNull(result(frame, Tasks_Main.pushNothing(frame)));

    List<String> log = new ArrayList<>();
    var drawn = Future_Main_Drawn.create(frame);
    Tasks_Main.pushDraw(frame, log, drawn);
    Tasks_Main.pushDraw(frame, log, drawn);
    frame.await(Tasks_Main.pushOverlay(frame, log, drawn));
    assertEquals(List.of("draw", "draw", "overlay"), log);

    var both = Future_Main_Both.create(frame);
    var fresh = Future_Main_Fresh.create(frame);
    Tasks_Main.pushSoil(frame, both, fresh);
    assertEquals(2, result(frame, both).dirt + result(frame, fresh).dirt);

    var list = Future_List_String.create(frame);
    var set = Future_Set_String.create(frame);
    var map = Future_Map_String_Integer.create(frame);
    var ranges = Future_List_Integer.create(frame);
    Tasks_Main.pushCollect(frame, list, set, map);
    Tasks_Main.pushRanges(frame, list, ranges);
    assertEquals(List.of(0, 2, 2, 3), result(frame, ranges));
    assertEquals("[z, a, m] {z=0, a=1, m=2}", result(frame, set) + " " + result(frame, map));

    int[] squares = new int[4];
    int[] seen = new int[4];
    frame.await(Tasks_Main.pushFill(frame, squares));
    frame.await(Tasks_Main.pushByField(frame, new Bag(), seen));
    assertArrayEquals(new int[] {0, 1, 4, 9}, squares);
    assertArrayEquals(new int[] {1, 1, 1, 0}, seen);

    assertEquals(6, result(frame, Tasks_Main.pushPausing(frame, Tasks_Main.pushPrint(frame, inPlace))));
    assertSame(Thread.currentThread(), result(frame, Tasks_Main.pushOnMain(frame)));
  }

  public static void run(Scheduler scheduler) {
    // Enough frames for every pool to hand out a used object.
    for (int i = 0; i < 8; i++) {
      try (Frame frame = scheduler.beginFrame()) {
        run(frame);
      }
    }
    Frame frame = scheduler.beginFrame();
    Tasks_Main.pushFail(frame);
    TaskFailedException failure = assertThrows(TaskFailedException.class, frame::close);
    assertEquals("the doomed", failure.taskName());
    assertInstanceOf(java.io.IOException.class, failure.getCause());
  }

  static <T> T result(Frame frame, TaskFuture<T> future) {
    frame.await(future);
    return future.get();
  }
}
