import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import weft.*;
import weft.annotations.*;

/** The signature, order and drawing of graphs. */
public class Main {
  static class Seen {
    int count;

    void add(Seen part) { count += part.count; }
    void reset() { count = 0; }
  }

  interface Drawn {}

  @SuppressWarnings("Weft/Reordered")
  @TaskGraph
  static class Order {
    @Task static void first(@Writes List<String> log) { log.add("first"); }
    @Task static void reader(@ReadFuture Seen seen, @ReadFuture int number, @Writes List<String> log) { log.add("reader " + seen.count + " " + number); }
    @Task static void between(@Writes List<String> log) { log.add("between"); }
    @Task @WriteFuture static int number(@Writes List<String> log) { log.add("number"); return 7; }
    @Task static void one(@WriteFuture Seen seen, @Writes List<String> log) { log.add("one"); seen.count++; }
    @Task static void twice(@WriteFuture Seen seen, @Writes List<String> log) { log.add("twice"); seen.count *= 2; }
  }

  static class Lights {
    int lit;

    @Task @Writes void light(int times) { lit = times; }
  }

  @SuppressWarnings("Weft/IgnoredTask")
  @TaskGraph(include = {Lights.class, Scene.class, Lights.class}, inputs = String.class, outputs = {List.class, Drawn.class})
  static class Scene {
    String label;

    @Task @Writes void name(@ReadFuture String in, int times) { label = in.repeat(times); }
    @Task static void sun(@Index int i, @WriteFuture(value = "sun", merge = "add") Seen out, int times) { out.count += times; }
    @Task static void moon(@WriteFuture("moon") Seen out, long extra) { out.count += (int) extra; }

    @Task
    @Reads
    @Signal(Drawn.class)
    void report(@ReadFuture("sun") Seen sun, @ReadFuture("moon") Seen moon, @WriteFuture List<String> out) {
      out.add(label + " " + sun.count + " " + moon.count);
    }
  }

  @TaskGraph
  static class Diamond {
    @Task @WriteFuture static int top(String... words) { return words.length; }
    @Task @WriteFuture static long left(@ReadFuture int top, @Reads int[] table) { return top; }
    @Task @WriteFuture static float right(@ReadFuture int top, @Reads int[] table) { return top; }
    @Task(queue = Queues.MAIN) static void bottom(@ReadFuture int top, @ReadFuture long left, @ReadFuture float right) {}
    @Task static void update(@Writes int[] table) {}
  }

  /** Two inputs of one class, and an output that is the last of two. */
  @TaskGraph(inputs = {String.class, String.class}, outputs = List.class)
  static class Namesakes {
    @Task static void join(@ReadFuture("left") String left, @ReadFuture("right") String right, @WriteFuture List<String> out) { out.addAll(List.of(left, right)); }
    @Task static void measure(@ReadFuture List<String> words, @WriteFuture List<Integer> out) { words.forEach(word -> out.add(word.length())); }
  }

  /** The caller has begun to write the input, and the graph goes on. */
  @TaskGraph(inputs = Seen.class)
  static class Continues {
    @Task static void more(@WriteFuture Seen seen) { seen.count++; }
    @Task static void print(@ReadFuture Seen seen, @Writes List<String> log, String... words) { log.add(seen.count + String.join("", words)); }
  }

  @TaskGraph
  static class Empty {}

  @TaskGraph(outputs = {Seen.class, int.class, double.class, String.class})
  static class Returns {
    @Task @WriteFuture static double half(@ReadFuture int count) { return count / 2.0; }
    @Task @WriteFuture static Integer count(@ReadFuture Seen seen) { return seen.count; }
    @Task @WriteFuture static Seen pass(Seen given) { return Objects.requireNonNull(given); }
    @Task @WriteFuture static String nothing() { return null; }
  }

  static TaskHandle pushReturns(Frame frame, Seen given, TaskFuture<Seen> out) {
    return Graph_Main_Returns.push(frame, given, out, Future_Int.create(frame), Future_Double.create(frame), Future_String.create(frame));
  }

  static void returnedOutputs(Scheduler scheduler) {
    Seen given = new Seen();
    given.count = 5;
    try (Frame frame = scheduler.beginFrame()) {
      var seen = Future_Main_Seen.create(frame);
      var count = Future_Int.create(frame);
      var half = Future_Double.create(frame);
      var nothing = Future_String.create(frame);
      frame.await(Graph_Main_Returns.push(frame.on(Queues.MAIN).writes(given), given, seen, count, half, nothing));
      assertThrows(DependencyException.class, () -> Tasks_Main_Continues.pushMore(frame, seen));
      assertSame(given, seen.get());
      assertEquals(5, count.getAsInt());
      assertEquals(2.5, half.getAsDouble());
      assertNull(nothing.get());

      var begun = Future_Main_Seen.create(frame);
      Tasks_Main_Continues.pushMore(frame, begun);
      for (var taken : List.of(begun, Future_Main_Seen.of(frame, new Seen()))) {
        var refusal = assertThrows(DependencyException.class, () -> pushReturns(frame, null, taken));
        assertTrue(refusal.getMessage().contains("Pass a new future"), refusal.getMessage());
      }
    }
    assertEquals(5, given.count, "a result is never reset");

    Frame failing = scheduler.beginFrame();
    var lost = Future_Main_Seen.create(failing);
    pushReturns(failing, null, lost);
    assertEquals("Main.Returns.pass", assertThrows(TaskFailedException.class, () -> failing.await(lost)).taskName());
    assertEquals(0, assertThrows(TaskFailedException.class, failing::close).getSuppressed().length);
  }

  public static void run(Scheduler scheduler) {
    returnedOutputs(scheduler);

    List<String> log = new ArrayList<>();
    scheduler.run(scope -> Graph_Main_Order.push(scope.nextFrame(), log));
    assertEquals(List.of("first", "number", "one", "twice", "reader 2 7", "between"), log);

    log.clear();
    try (Frame frame = scheduler.beginFrame()) {
      Lights lights = new Lights();
      var out = Future_List_String.create(frame);
      var drawn = Future_Main_Drawn.create(frame);
      frame.await(Graph_Main_Scene.push(frame, new Scene(), lights, 2, 5, 3L, Future_String.of(frame, "ab"), out, drawn));
      frame.await(frame.combine(out, drawn));
      assertEquals(List.of("abab 10 3"), out.get());
      assertEquals(2, lights.lit);

      var lengths = Future_List_Integer.create(frame);
      Graph_Main_Namesakes.push(frame, Future_String.of(frame, "a"), Future_String.of(frame, "bc"), lengths);
      frame.await(lengths);
      assertEquals(List.of(1, 2), lengths.get());

      var seen = Future_Main_Seen.create(frame);
      Tasks_Main_Continues.pushMore(frame, seen);
      Graph_Main_Continues.push(frame, log, new String[] {"!"}, seen);
      Graph_Main_Diamond.push(frame, new String[0], new int[0]);
      Graph_Main_Empty.push(frame);
    }
    assertEquals(List.of("2!"), log);

    assertEquals(
        List.of(
            "top -> left [label=Integer];",
            "top -> right [label=Integer];",
            "left -> bottom [label=Long];",
            "right -> bottom [label=Float];",
            "left -> update [label=table, style=dashed];",
            "right -> update [label=table, style=dashed];"),
        Graph_Main_Diamond.dot().replace("Main.Diamond.", "").replace("\"", "").lines().filter(line -> line.contains("->")).map(String::strip).toList());
  }
}
