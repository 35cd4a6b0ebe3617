import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import weft.*;
import weft.annotations.*;
import java.lang.management.ManagementFactory;

/** Returns the fewest bytes that a hundred warm frames allocate. */
@TaskGraph(outputs = {Main.Total.class, long.class})
public class Main {
  static class Total {
    long value;

    void add(Total part) { value += part.value; }
    void reset() { value = 0; }
  }

  interface Moved {}

  @Task @Signal(Moved.class) static void move(@Index int i, @Count @Writes float[] xs, float dt) { xs[i] += dt; }
  @Task @After(Moved.class) @WriteFuture static double first(@Reads float[] xs) { return xs[0]; }
  @Task @WriteFuture static long round(@ReadFuture double first, Scope scope) { return 1000 + (long) first; }

  @Task(batch = 8)
  void sum(@RangeStart int start, @RangeEnd int end, @ReadFuture long each, @Scratch Total spare, @WriteFuture(merge = "add") Total out) {
    out.value += spare.value + each * (end - start);
  }

  static class Substep {
    @Task @WriteFuture(merge = "max") static float fastest(@Index int i, @Count @Reads float[] xs) { return xs[i]; }
    @Task @WriteFuture static boolean moves(@ReadFuture float fastest) { return fastest >= 0; }
    @Task @Writes(Moved.class) static void damp(@RunIf @ReadFuture boolean moves, @RunIf boolean damping) {}
  }

  @TaskGraph(outputs = Total.class)
  static class View {
    @Task static void look(@Reads float[] camera, @WriteFuture Total out) { out.value += camera.length; }
  }

  static class Hud {
    @Task static void show(@ReadFuture Total seen, @Writes long[] shown) { shown[0] = seen.value; }
  }

  @TaskGraph(
      from = Game.class,
      steps = {
        @Step(value = Substep.class, times = "substeps"),
        @Step(value = View.class, each = "cameras", as = "camera"),
        @Step(value = Hud.class, runIf = "damping"),
        @Step(Hud.class)
      })
  static class Game {
    final float[] xs = new float[64];
    final List<float[]> cameras = List.of(new float[1], new float[2]);
    final long[] shown = new long[1];
    int substeps;
    boolean damping;
  }

  public static long run(Scheduler scheduler) {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    Main main = new Main();
    float[] xs = new float[64];
    Game game = new Game();
    long fewest = Long.MAX_VALUE;
    // The JVM itself allocates now and then, as it compiles. Garbage of ours would be in every round.
    for (int round = 0; round < 10; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 100; i++) {
        try (Frame frame = scheduler.beginFrame()) {
          game.substeps = i % 4;
          game.damping = i % 3 == 0;
          frame.await(Graph_Main_Game.push(frame, game));
          assertTrue(game.shown[0] == 3);

          var total = Future_Main_Total.create(frame);
          var each = Future_Long.create(frame);
          Graph_Main.push(frame, main, xs, 0f, 32, total, each);
          Tasks_Main.pushSum(frame, main, 1, Future_Long.of(frame, 5000L), total);
          frame.await(total);
          frame.await(each);
          assertTrue(total.get().value == 37_000 && each.getAsLong() == 1000);
        }
      }
      fewest = Math.min(fewest, threads.getCurrentThreadAllocatedBytes() - before);
    }
    return fewest;
  }
}
