import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import weft.*;
import weft.annotations.*;

/** Conditions, resources by type, and reductions. */
public class Main {
  static class Transform {}
  static class Velocity {}

  @Task static void mark(@RunIf boolean on, @Writes List<String> log, @WriteFuture List<String> out) { log.add("mark"); out.add("mark"); }
  @Task static void tiny(@RunIf boolean on, int[] runs) { runs[0]++; }
  @Task static void both(@RunIf boolean first, @RunIf boolean second, @Writes int[] runs) { runs[0]++; }
  @Task static void spread(@Index int i, @Count @Writes int[] cells, @RunIf boolean on) { cells[i]++; }
  @Task static void base(@WriteFuture List<String> out) { out.add("base"); }

  @TaskGraph(outputs = List.class)
  static class Decided {
    @Task @WriteFuture static boolean decide(int score) { return score > 0; }
    @Task static void base(@WriteFuture List<String> out) { out.add("base"); }
    @Task static void cheer(@RunIf @ReadFuture boolean won, @WriteFuture List<String> out) { out.add("cheer"); }
    @Task static void trace(@RunIf boolean tracing, @Writes StringBuilder text) { text.append("trace"); }
  }

  static void conditions(Scheduler scheduler) {
    List<String> log = new ArrayList<>();
    int[] runs = new int[1];
    int[] cells = new int[3];
    try (Frame frame = scheduler.beginFrame()) {
      var out = Future_List_String.create(frame);
      Tasks_Main.pushBase(frame, out);
      Tasks_Main.pushMark(frame, false, null, out);
      Tasks_Main.pushMark(frame, true, log, out);
      frame.await(Tasks_Main.pushTiny(frame, false, runs));
      frame.await(Tasks_Main.pushTiny(frame, true, runs));
      for (int bits = 0; bits < 4; bits++) {
        Tasks_Main.pushBoth(frame, (bits & 1) != 0, (bits & 2) != 0, runs);
      }
      Tasks_Main.pushSpread(frame, null, false);
      Tasks_Main.pushSpread(frame, cells, true);
      frame.await(out);
      assertEquals(List.of("base", "mark"), out.get());
    }
    assertEquals(List.of("mark"), log);
    assertEquals(2, runs[0]);
    assertArrayEquals(new int[] {1, 1, 1}, cells);

    for (int score = 0; score < 2; score++) {
      StringBuilder text = score == 0 ? null : new StringBuilder();
      try (Frame frame = scheduler.beginFrame()) {
        var out = Future_List_String.create(frame);
        frame.await(Graph_Main_Decided.push(frame, score, text != null, text, out));
        frame.await(out);
        assertEquals(score == 0 ? List.of("base") : List.of("base", "cheer"), out.get());
        assertEquals(score == 0 ? "null" : "trace", String.valueOf(text));
      }
    }
  }

  /** Only the classes order these tasks. */
  @SuppressWarnings("Weft/Race")
  @TaskGraph
  static class Systems {
    @Task @Writes(Velocity.class) static void push(long[] state) { state[0] = state[0] * 10 + 1; }
    @Task @Reads(Velocity.class) @Writes(Transform.class) void move(long[] state) { state[0] = state[0] * 10 + 2; }
    @Task @Reads({Transform.class, float[].class}) static void look(long[] state) { state[0] = state[0] * 10 + 3; }
  }

  static void resourcesByType(Scheduler scheduler) {
    long[] state = new long[1];
    scheduler.run(
        scope -> {
          Graph_Main_Systems.push(scope, new Systems(), state);
          Tasks_Main_Systems.pushMove(scope, new Systems(), state);
          Tasks_Main_Systems.pushPush(scope, state);
          Graph_Main_Systems.push(scope, new Systems(), state);
        });
    assertEquals(12321123L, state[0]);
    assertTrue(Graph_Main_Systems.dot().contains("[label=\"Main.Velocity.class\", style=dashed]"));
  }

  @Task @WriteFuture(merge = "sum") static int sum(@Index int i, @Count int[] all) { return all[i]; }
  @Task(batch = 7) @WriteFuture(merge = "sum") static double half(@RangeStart int start, @RangeEnd int end) { return (end - start) / 2.0; }
  @Task @WriteFuture(merge = "sum") static byte wraps(@Index int i) { return 1; }
  @Task @WriteFuture(merge = "min") static float least(@Index int i, @Count int[] all) { return all[i]; }
  @Task @WriteFuture(merge = "min") static short shortest(@Index int i, @Count int[] all) { return (short) all[i]; }
  @Task @WriteFuture(merge = "max") static long most(@Index int i, @Count int[] all) { return -all[i]; }
  @Task @WriteFuture(merge = "max") static char last(@Index int i) { return (char) i; }
  @Task @WriteFuture(merge = "any") static boolean any(@Index int i, @Writes int[] visits) { visits[i]++; return i == 3; }
  @Task @WriteFuture(merge = "all") static boolean all(@Index int i) { return i < 500; }

  @TaskGraph(outputs = float.class)
  static class Mean {
    @Task @WriteFuture(value = "total", merge = "sum") static int total(@Index int i, @Count @Reads int[] all) { return all[i]; }
    @Task @WriteFuture static float mean(@ReadFuture("total") int total, @Reads int[] all) { return total / (float) all.length; }
  }

  static List<Object> reductions(Scheduler scheduler, int count) {
    int[] all = java.util.stream.IntStream.rangeClosed(1, count).toArray();
    int[] visits = new int[count];
    try (Frame frame = scheduler.beginFrame()) {
      var mean = Future_Float.create(frame);
      Graph_Main_Mean.push(frame, all, mean);
      List<TaskFuture<?>> futures =
          List.of(
              Tasks_Main.pushSum(frame, all),
              Tasks_Main.pushHalf(frame, count),
              Tasks_Main.pushWraps(frame, count),
              Tasks_Main.pushLeast(frame, all),
              Tasks_Main.pushShortest(frame, all),
              Tasks_Main.pushMost(frame, all),
              Tasks_Main.pushLast(frame, count),
              Tasks_Main.pushAny(frame, count, visits),
              Tasks_Main.pushAll(frame, count),
              mean);
      futures.forEach(frame::await);
      assertEquals(count, Arrays.stream(visits).sum(), "any does not stop early");
      return futures.stream().<Object>map(TaskFuture::get).toList();
    }
  }

  public static void run(Scheduler scheduler) {
    conditions(scheduler);
    resourcesByType(scheduler);
    assertEquals(List.of(500_500, 500.0, (byte) 1000, 1f, (short) 1, -1L, (char) 999, true, false, 500.5f), reductions(scheduler, 1000));
    assertEquals(List.of(0, 0.0, (byte) 0, Float.POSITIVE_INFINITY, Short.MAX_VALUE, Long.MIN_VALUE, (char) 0, false, true, Float.NaN), reductions(scheduler, 0));
  }
}
