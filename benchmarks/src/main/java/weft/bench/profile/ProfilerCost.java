package weft.bench.profile;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import weft.Dependency;
import weft.Frame;
import weft.Scheduler;
import weft.TaskBody;
import weft.arena.sim.Buttons;
import weft.arena.sim.Mode;
import weft.arena.sim.Simulation;
import weft.bench.Samples;
import weft.bench.Table;
import weft.bench.profile.Rig.State;

/**
 * Prints what the profiler costs. Two forks of one program differ by more than the 1% in question,
 * so two schedulers take short turns at the same work in one JVM, and each pair of turns is one
 * sample. A row that compares two schedulers with no profiler shows the method's own error.
 */
public final class ProfilerCost {
  private static final int BOIDS = 20_000;
  private static final int TASKS = 2_000;
  private static final int GAME_ROUNDS = 600;
  private static final int TASK_ROUNDS = 600;
  private static final double MOST_PERCENT_OFF = 1;
  private static final double MOST_NANOS_ON = 100;
  private static final String[] NAMES = {
    "input", "move", "collide", "animate", "cull", "sort", "draw", "mix"
  };
  private static final TaskBody NOTHING = scope -> {};

  /**
   * A frame's nanoseconds with no profiler, and by how many and what share the other took longer.
   */
  private record Comparison(Samples without, Samples extra, Samples share, int rounds) {
    /** Returns a median and its 95% confidence interval, which comes from the ranks around it. */
    String interval(Samples samples, double scale, String pattern) {
      double reach = 0.98 / Math.sqrt(rounds);
      return String.format(
          Locale.ROOT,
          pattern + " (" + pattern + " to " + pattern + ")",
          scale * samples.median(),
          scale * samples.quantile(0.5 - reach),
          scale * samples.quantile(0.5 + reach));
    }
  }

  private ProfilerCost() {}

  /**
   * Measures and prints.
   *
   * @param args {@code game} or {@code tasks}
   */
  public static void main(String[] args) {
    var out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    switch (String.join(" ", args)) {
      case "game" -> game().print(out);
      case "tasks" -> tasks().print(out);
      default -> {
        System.err.println("Say what to measure: game or tasks.");
        System.exit(2);
      }
    }
  }

  private static Table game() {
    var simulation = new Simulation(1, BOIDS);
    Consumer<Scheduler> play =
        scheduler -> {
          if (simulation.isOver()) {
            simulation.newGame();
          }
          try (Frame frame = scheduler.beginFrame()) {
            simulation.step(frame, Mode.GRAPH, Buttons.AUTOPILOT);
          }
          simulation.swapScenes();
        };
    int threads = Runtime.getRuntime().availableProcessors();
    var table =
        new Table(
            "The example game, " + BOIDS + " boids, " + threads + " threads",
            "Profiler",
            "ms a frame without",
            "% longer with",
            "Target");
    for (State state : State.values()) {
      Comparison result = compare(state, threads, play, 1, GAME_ROUNDS);
      double limit = state == State.OFF ? MOST_PERCENT_OFF : Double.NaN;
      table.add(
          state.name().toLowerCase(Locale.ROOT),
          Samples.format(result.without().median() / 1e6),
          result.interval(result.share(), 100, "%+.2f"),
          Table.atMost(100 * result.share().median(), limit));
    }
    return table;
  }

  private static Table tasks() {
    var table =
        new Table(
            TASKS + " empty tasks a frame, profiler on",
            "Tasks",
            "Threads",
            "ns a task without",
            "ns more with",
            "Target");
    for (boolean chained : new boolean[] {false, true}) {
      for (int threads = 1; threads <= 2; threads++) {
        Comparison result =
            compare(State.ON, threads, scheduler -> push(scheduler, chained), TASKS, TASK_ROUNDS);
        table.add(
            chained ? "a chain" : "independent",
            threads,
            Samples.format(result.without().median() / TASKS),
            result.interval(result.extra(), 1.0 / TASKS, "%.0f"),
            Table.atMost(result.extra().median() / TASKS, MOST_NANOS_ON));
      }
    }
    return table;
  }

  private static void push(Scheduler scheduler, boolean chained) {
    try (Frame frame = scheduler.beginFrame()) {
      Dependency last = Dependency.DONE;
      for (int i = 0; i < TASKS; i++) {
        last = (chained ? frame.after(last) : frame).push(NAMES[i % NAMES.length], NOTHING);
      }
    }
  }

  private static Comparison compare(
      State state, int threads, Consumer<Scheduler> frame, int leastSpans, int rounds) {
    var result = new Comparison(new Samples(), new Samples(), new Samples(), rounds);
    var random = new Random(1);
    try (Rig plain = new Rig(State.NONE, threads);
        Rig profiled = new Rig(state, threads)) {
      plain.warmUp(frame);
      profiled.warmUp(frame);
      for (int round = 0; round < rounds; round++) {
        boolean plainFirst = random.nextBoolean();
        double first = (plainFirst ? plain : profiled).takeTurn(frame);
        double second = (plainFirst ? profiled : plain).takeTurn(frame);
        double without = plainFirst ? first : second;
        double extra = plainFirst ? second - first : first - second;
        result.without().add(without);
        result.extra().add(extra);
        result.share().add(extra / without);
      }
      profiled.check(leastSpans);
    }
    return result;
  }
}
