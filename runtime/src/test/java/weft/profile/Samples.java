package weft.profile;

import java.util.List;
import weft.internal.trace.Outcome;

/** Captures that the tests of each export share. */
final class Samples {
  /** Names that mean something to HTML, JSON, DOT, a format string or a terminal. */
  static final List<String> AWKWARD_NAMES =
      List.of(
          "</script><img src=x onerror=\"document.title='ran'\">",
          "<!--<script>",
          "<!-- data and script -->",
          "quote\" back\\slash \\N \\",
          "a -> b; } &amp; &lt; {x|y}",
          "%s %n $1",
          "line\nbreak\0\u001b[2J\u2028",
          "größe 木 \uD83C\uDFAE",
          "lone \uD83C",
          "");

  private Samples() {}

  /**
   * Three frames of 10, 12 and 20 ms on two threads, 30 ms apart. In each, one thread idles while
   * "sort" runs. In the last, "render" fails and "present" is skipped.
   */
  static Capture game() {
    Script script = new Script(2);
    double[] sorts = {4, 6, 14};
    for (int i = 0; i < sorts.length; i++) {
      double start = 30 * i;
      double sorted = start + 3 + sorts[i];
      Script.Frame frame = script.frame(start);
      Script.Task move =
          frame.task("move").batch(0, start, start + 2, 1).batch(1, start, start + 1.5, 1).done();
      Script.Task sound = frame.run("sound", 1, start + 1.5, start + 3);
      Script.Task gather = frame.run("gather", 0, start + 2, start + 3, move);
      Script.Task sort = frame.run("sort", 1, start + 3, sorted, gather);
      Script.Task render = frame.task("render").on("main").after(frame.join(sort, sound));
      render.span(0, sorted, sorted + 2).finish(i == 2 ? Outcome.FAILED : Outcome.DONE);
      if (i == 2) {
        frame.task("present").after(render).finish(Outcome.SKIPPED);
      } else {
        frame.run("present", 0, sorted + 2, sorted + 3, render);
      }
      frame.end(sorted + 3);
    }
    return script.profiler.capture();
  }

  /**
   * Five frames of 9.6 ms on two threads, but for the fourth: there the collector pauses "steer"
   * for 9 ms, "autosave" runs, and the other thread starts a task of 2 µs late.
   */
  static Capture spike() {
    Script script = new Script(2);
    for (int i = 0; i < 5; i++) {
      double start = 30 * i;
      double steered = start + 1 + (i == 3 ? 16.5 : 7.6);
      Script.Frame frame = script.frame(start);
      Script.Task grid = frame.run("Flocking.buildGrid", 0, start, start + 1);
      Script.Task steer = frame.run("Flocking.steer", 0, start + 1, steered, grid);
      frame.run("Rules.score", 1, steered - 1.5, steered - 1.498, grid);
      frame.run("Drawing.cull", 0, steered, steered + 1, steer);
      if (i == 3) {
        script.collect(9);
        frame.run("Saving.autosave", 0, steered + 1, steered + 4);
      }
      frame.end(steered + (i == 3 ? 4 : 1));
    }
    return script.profiler.capture();
  }

  /** One frame with a chain of the awkward names, each also its queue's and a thread's. */
  static Capture awkward() {
    Script script = new Script(1);
    Script.Frame frame = script.frame(0);
    Script.Task previous = frame.join();
    int time = 0;
    for (String name : AWKWARD_NAMES) {
      int thread = script.thread(name, true);
      previous = frame.task(name).on(name).after(previous).span(thread, time, ++time).done();
    }
    frame.end(time);
    return script.profiler.capture();
  }
}
