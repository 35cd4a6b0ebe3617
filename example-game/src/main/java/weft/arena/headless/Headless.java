package weft.arena.headless;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import weft.Scheduler;
import weft.arena.sim.Mode;
import weft.arena.sim.Scene;
import weft.arena.sim.Simulation;
import weft.profile.Profiler;

/** Measures the game. Another game is played first, to warm up the JIT and the pools. */
public final class Headless {
  private static final int MAX_WARM_UP = 1200;

  /** Modes take turns of so many frames, so that a busy moment on the machine hits them all. */
  private static final int TURN = 30;

  private final Scheduler scheduler;
  private final long seed;
  private final int boids;
  private final int frames;
  private PrintWriter progress = new PrintWriter(Writer.nullWriter());

  /**
   * Prepares a measurement.
   *
   * @param scheduler runs the frames
   * @param seed decides all that is random
   * @param boids the size of the flock
   * @param frames how many frames to measure, at least 1
   */
  public Headless(Scheduler scheduler, long seed, int boids, int frames) {
    this.scheduler = scheduler;
    this.seed = seed;
    this.boids = boids;
    this.frames = frames;
  }

  /**
   * Asks for a line that counts the frames.
   *
   * @param terminal where to write it
   */
  public void showProgress(PrintWriter terminal) {
    progress = terminal;
  }

  /**
   * Plays in one mode.
   *
   * @param mode how to run the systems
   * @return the lines to print
   */
  public String measure(Mode mode) {
    Run run = newRun(mode, null);
    warmUpAndPlay(List.of(run));
    Scene scene = run.simulation.scene();
    return lines()
        .add("mode: " + mode)
        .add(
            format(
                "frame time: median %.3f ms, p99 %.3f ms", run.percentile(50), run.percentile(99)))
        .add(
            format(
                "allocated: %d bytes a frame (%d in all, over all threads)",
                run.bytesPerFrame(), run.bytes()))
        .add(format("score: %d in wave %d", scene.points(), scene.wave()))
        .add("checksum: " + run.simulation.checksum())
        .toString();
  }

  /**
   * Plays the same game in some modes.
   *
   * @param profiler the scheduler's, switched on
   * @param modes the table's rows; speed-ups are over the first
   * @return the table to print
   */
  public String compare(Profiler profiler, List<Mode> modes) {
    List<Run> runs = modes.stream().map(mode -> newRun(mode, profiler)).toList();
    warmUpAndPlay(runs);
    StringJoiner table =
        lines()
            .add("mode       median ms   p99 ms  speed-up  utilisation  bytes a frame  checksum");
    for (Run run : runs) {
      table.add(
          format(
              "%-10s %9.3f %8.3f %9.2f %11.0f%% %14d  %s",
              run.mode,
              run.percentile(50),
              run.percentile(99),
              runs.get(0).percentile(50) / run.percentile(50),
              100 * run.utilisation(),
              run.bytesPerFrame(),
              run.simulation.checksum()));
    }
    return table.toString();
  }

  private Run newRun(Mode mode, @Nullable Profiler profiler) {
    return new Run(scheduler, profiler, mode, new Simulation(~seed, boids), frames);
  }

  private void warmUpAndPlay(List<Run> runs) {
    play(runs, "warming up", Math.min(frames, MAX_WARM_UP));
    runs.forEach(run -> run.startOver(seed));
    play(runs, "playing", frames);
    progress.println();
  }

  private void play(List<Run> runs, String label, int total) {
    for (int done = 0; done < total; ) {
      int turn = Math.min(TURN, total - done);
      runs.forEach(run -> run.play(turn));
      done += turn;
      progress.print(format("\r%-40s", label + ": frame " + done + " of " + total));
      progress.flush();
    }
  }

  private StringJoiner lines() {
    return new StringJoiner(System.lineSeparator())
        .add(
            format(
                "boids: %d, frames: %d, threads: %d, seed: %d",
                boids, frames, scheduler.threads(), seed));
  }

  @SuppressWarnings("AnnotateFormatMethod") // Its annotation is not on the class path.
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
