package weft.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** What the summary says of the longest frame. */
class SpikeTest {
  private static List<String> explanation(Capture capture) {
    return capture
        .summary()
        .lines()
        .dropWhile(line -> !line.startsWith("The longest frame"))
        .skip(1)
        .takeWhile(line -> !line.isEmpty())
        .map(String::strip)
        .toList();
  }

  /** Plays a frame from time 0, and then three in which "steer" keeps two threads busy for 4 ms. */
  private static Capture after(BiConsumer<Script, Script.Frame> slowFrame) {
    Script script = new Script(2);
    slowFrame.accept(script, script.frame(0));
    for (int start = 100; start <= 300; start += 100) {
      Script.Frame frame = script.frame(start);
      steer(frame, start, start + 4);
      frame.end(start + 4);
    }
    return script.profiler.capture();
  }

  private static void steer(Script.Frame frame, double from, double to) {
    frame.task("steer").batch(0, from, to, 1).batch(1, from, to, 1).done();
  }

  @Test
  void namesThePauseTheSlowTaskAndWhatRanOnlyHere() {
    assertThat(explanation(Samples.spike()))
        .containsExactly(
            "The garbage collector paused all threads for about 9 ms, which the following times include.",
            "Flocking.steer took 16.5 ms, usually 7.6.",
            "Saving.autosave took 3 ms.",
            "Ran only in this frame: Saving.autosave.");
  }

  @Test
  void saysThatALoopsTimeIsSummedAndWhenATaskRanMoreOften() {
    Capture capture =
        after(
            (script, frame) -> {
              steer(frame, 0, 4);
              steer(frame, 4, 8);
              frame.end(8);
            });

    assertThat(explanation(capture))
        .containsExactly(
            "steer took 16 ms, usually 8 (summed over 2 threads), and ran 2 times, usually 1.");
  }

  @Test
  void namesABatchThatStalled() {
    Capture capture =
        after(
            (script, frame) -> {
              Script.Task steer = frame.task("steer").batch(0, 0, 15, 1);
              for (int i = 0; i < 19; i++) {
                steer.batch(1, i * 0.25, (i + 1) * 0.25, 1);
              }
              steer.done();
              frame.end(15);
            });

    assertThat(explanation(capture).get(0)).endsWith("; its longest batch took 15 ms, usually 4.");
  }

  @Test
  void stalledBatchCountsInFullHoweverManyThreadsTheLoopHas() {
    Script script = new Script(8);
    for (int i = 0; i < 3; i++) {
      double start = 100 * i;
      double steered = start + (i == 0 ? 14 : 4);
      double end = steered + (i == 0 ? 3 : 1);
      Script.Frame frame = script.frame(start);
      Script.Task steer = frame.task("steer");
      for (int thread = 0; thread < 8; thread++) {
        steer.batch(thread, start, thread == 7 ? steered : start + 4, 1);
      }
      frame.run("draw", 0, steered, end, steer.done());
      frame.end(end);
    }

    assertThat(explanation(script.profiler.capture()))
        .containsExactly(
            "steer took 42 ms, usually 32 (summed over 8 threads);"
                + " its longest batch took 14 ms, usually 4.",
            "draw took 3 ms, usually 1.");
  }

  @Test
  void taskThatOnlyFilledAHoleIsNoCause() {
    Script script = new Script(2);
    for (int i = 0; i < 3; i++) {
      double start = 100 * i;
      double end = start + (i == 0 ? 24 : 20);
      Script.Frame frame = script.frame(start);
      frame.run("side", 1, start, start + (i == 0 ? 15 : 2));
      frame.run("long", 0, start, end);
      frame.end(end);
    }

    assertThat(explanation(script.profiler.capture()))
        .containsExactly("long took 24 ms, usually 20.");
  }

  @Test
  void namesALoopThatHadFewerThreads() {
    Capture capture =
        after(
            (script, frame) -> {
              frame.task("steer").batch(0, 0, 4, 1).batch(0, 4, 8, 1).done();
              frame.end(8);
            });

    assertThat(explanation(capture))
        .containsExactly("steer took 8 ms, usually 8, and ran on 1 thread, usually 2.");
  }

  @Test
  void namesDetachedWorkThatTookUpAThread() {
    Capture capture =
        after(
            (script, frame) -> {
              script.detached(0).run("decode", 1, 0, 50);
              frame.task("steer").batch(0, 0, 4, 1).batch(0, 4, 8, 1).done();
              frame.end(50);
            });

    assertThat(explanation(capture))
        .contains("decode, which is not this frame's, took 50 ms, and ran in 1 of 4 frames.");
  }

  @Test
  void namesDetachedWorkThatKeptAThreadFromALoop() {
    Capture capture =
        after(
            (script, frame) -> {
              script.detached(0).run("decode", 1, 0, 8);
              frame.task("steer").batch(0, 0, 4, 1).batch(0, 4, 8, 1).done();
              frame.end(8);
            });

    assertThat(explanation(capture))
        .containsExactly(
            "steer took 8 ms, usually 8, and ran on 1 thread, usually 2.",
            "decode, which is not this frame's, took 8 ms, and ran in 1 of 4 frames.");
  }

  @Test
  void blamesNoTaskForTimeOutsideTasks() {
    Capture capture =
        after(
            (script, frame) -> {
              steer(frame, 6, 10);
              frame.end(10);
            });

    assertThat(explanation(capture))
        .containsExactly("No task ran for 6 ms, usually 0: look at the code outside tasks.");
  }

  @Test
  void blamesIdleThreadsWhereEachTaskWasAsUsual() {
    Script script = new Script(2);
    for (int i = 0; i < 3; i++) {
      double start = 100 * i;
      double late = start + (i == 0 ? 3 : 0);
      Script.Frame frame = script.frame(start);
      frame.run("move", 0, start, start + 4);
      frame.run("sound", 1, late, late + 4);
      frame.end(late + 4);
    }

    assertThat(explanation(script.profiler.capture()))
        .containsExactly(
            "Threads were idle for 6 ms, usually 0 (summed over 2 threads): see the holes.");
  }

  @Test
  void framesThatAreAllAlikeNeedNoExplanation() {
    Capture capture =
        after(
            (script, frame) -> {
              steer(frame, 0, 4);
              frame.end(4);
            });

    assertThat(capture.summary()).doesNotContain("The longest frame");
  }

  @Test
  void pauseBetweenFramesBelongsToNeither() {
    Capture capture =
        after(
            (script, frame) -> {
              script.collect(0);
              script.collect(2);
              steer(frame, 0, 6);
              frame.end(6);
              script.collect(40);
            });

    assertThat(explanation(capture))
        .startsWith(
            "The garbage collector paused all threads 2 times, for about 2 ms, which the following times include.");
    assertThat(capture.frames())
        .extracting(frame -> frame.recorded().pauses().millis())
        .containsExactly(2L, 0L, 0L, 0L);
  }

  /** Places a pause in a frame whose spans begin or end at 0, 3, 10 and 11 ms. */
  private static Optional<Long> windowLength(long pauseMillis) {
    Script script = new Script(2);
    Script.Frame frame = script.frame(0);
    frame.run("long", 0, 0, 11);
    frame.run("short", 1, 3, 10);
    script.collect(pauseMillis);
    frame.end(11);
    TimelineBuilder builder = new TimelineBuilder();
    script.recording.replay(builder);
    Timeline timeline = builder.build();
    return PauseWindow.of(timeline, timeline.frames().get(0))
        .map(window -> (window.end() - window.start()) / Script.MS);
  }

  @Test
  void pauseIsPlacedOnlyWhereOneStretchCanHoldIt() {
    assertThat(windowLength(6)).contains(7L);
    assertThat(windowLength(3)).isEmpty();
  }
}
