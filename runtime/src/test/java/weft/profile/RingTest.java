package weft.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the ring keeps, drops and counts. */
class RingTest {
  /** Fills the millisecond from {@code start} with tasks: two events each. */
  private static void fill(Script.Frame frame, String name, int start, int tasks) {
    for (int i = 0; i < tasks; i++) {
      frame.run(name, 0, start + (double) i / tasks, start + (i + 1.0) / tasks);
    }
  }

  private static void frames(Script script, int from, int to, int tasks) {
    for (int start = from; start < to; start++) {
      Script.Frame frame = script.frame(start);
      fill(frame, "task" + start, start, tasks);
      frame.end(start + 1);
    }
  }

  private static List<String> lastFrame(Script script) {
    List<String> seen = new ArrayList<>();
    script.profiler.visitLastFrame(
        (name, thread, start, end) ->
            seen.add(name + " " + thread + " " + start / Script.MS + "-" + end / Script.MS));
    return seen;
  }

  @Test
  void ringOfNoFramesIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Profiler.ring(0))
        .withMessageContaining("at least 1 frame");
  }

  @Test
  void keepsTheLastFramesWholeInMemoryForLittleMore() {
    Script script = new Script(1, 3, 8192);
    frames(script, 0, 100, 700);

    Capture capture = script.profiler.capture();
    assertThat(capture.frames())
        .extracting(frame -> frame.criticalPath().get(0))
        .containsExactly("task97", "task98", "task99");
    assertThat(capture.frames()).allMatch(frame -> frame.utilisation() == 1);
    assertThat(capture.summary()).doesNotContain("Incomplete", "task96", "Outside");
  }

  @Test
  void captureIsUnchangedByLaterFrames() {
    Script script = new Script(1, 2, 4096);
    frames(script, 0, 2, 500);
    Capture early = script.profiler.capture();
    String summary = script.profiler.capture().summary();
    frames(script, 2, 50, 500);

    assertThat(early.summary()).isEqualTo(summary);
  }

  @Test
  void whatDoesNotFitIsCountedUntilItsFrameLeavesTheRing() {
    Script script = new Script(1, 2, 2048);
    frames(script, 0, 1, 5120);

    assertThat(script.profiler.capture().summary())
        .startsWith("Incomplete: 7680 events (3840 spans) did not fit")
        .containsPattern("task0 +1280 ");
    assertThat(script.lastFrame().dot()).contains("Incomplete: 7680 events dropped");

    frames(script, 1, 3, 100);
    assertThat(script.profiler.capture().summary()).doesNotContain("Incomplete");
  }

  @Test
  void droppedSpansAreNotTakenForHoles() {
    Script script = new Script(1, 10, 2048);
    frames(script, 0, 10, 512);

    assertThat(script.profiler.capture().summary())
        .contains("10 frames", "judged by the 2 whole frames", "Utilisation: 100%")
        .doesNotContain("Hole of", "behind no task");
  }

  @Test
  void detachedWorkThatDoesNotFitIsCountedToo() {
    Script script = new Script(1, 2, 2048);
    fill(script.detached(0), "decode", 0, 5120);

    assertThat(script.profiler.capture().summary()).contains("(3840 spans)");

    frames(script, 2, 6, 100);
    assertThat(script.profiler.capture().summary()).doesNotContain("Incomplete", "decode");
  }

  @Test
  void frameThatOutlastsTheRingKeepsItsEvents() {
    Script script = new Script(1, 2, 1 << 20);
    Script.Frame slow = script.frame(0);
    fill(slow, "early", 0, 1000);
    frames(script, 1, 20, 1000);
    slow.end(20);
    frames(script, 20, 21, 1000);

    assertThat(script.profiler.capture().summary()).containsPattern("early +1000 ");
  }

  @Test
  void detachedFramesTakeNoPlaceInTheRingButTheirSpansShow() {
    Script script = new Script(2, 2, 1 << 20);
    frames(script, 0, 5, 1);
    for (int i = 5; i < 605; i++) {
      Script.Frame stage = script.detached(i);
      stage.run("decode", 1, i, i + 1);
      stage.end(i + 1);
    }

    assertThat(script.profiler.capture().frames()).hasSize(2);
    assertThat(lastFrame(script)).containsExactly("task4 0 0-1");
    assertThat(script.profiler.capture().summary())
        .containsPattern("Outside these frames.*\ndecode +600 ");
  }

  @Test
  void programWithoutFramesStillShowsItsWork() {
    Script script = new Script(1, 1, 1 << 20);
    fill(script.detached(0), "decode", 0, 3000);

    assertThat(script.profiler.capture().frames()).isEmpty();
    assertThat(lastFrame(script)).isEmpty();
    assertThat(script.profiler.capture().summary()).containsPattern("decode +3000 ");
  }

  @Test
  void lastFrameIncludesOverlappingWorkCutToIt() {
    Script script = new Script(3);
    Script.Frame streaming = script.detached(0);
    streaming.run("before", 0, 0, 10);
    streaming.task("running").begin(2, 3);
    Script.Frame frame = script.frame(10);
    frame.run("own", 0, 11, 12);
    frame.run("instant", 0, 13, 13);
    frame.end(15);
    streaming.run("across", 1, 8, 20);
    script.frame(20).run("open", 0, 20, 21);

    assertThat(lastFrame(script))
        .containsExactlyInAnyOrder("own 0 1-2", "instant 0 3-3", "across 1 0-5", "running 2 0-5");
    assertThat(script.profiler.capture().summary()).doesNotContain("open");
  }

  @Test
  void visitorSeesItsWholeFrameWhileLaterFramesReuseTheMemory() {
    Script script = new Script(1, 1, 4096);
    frames(script, 0, 1, 1500);
    List<String> names = new ArrayList<>();

    script.profiler.visitLastFrame(
        (name, thread, start, end) -> {
          if (names.isEmpty()) {
            frames(script, 1, 20, 500);
            assertThat(lastFrame(script)).hasSize(500);
          }
          names.add(name);
        });

    assertThat(names).hasSize(1500).containsOnly("task0");
  }

  @Test
  void onlyFramesRecordedFromStartToEndJoinTheRing() {
    Script script = new Script(1);
    script.frame(0).end(1);
    Script.Frame cutShort = script.frame(1);
    script.profiler.setEnabled(false);
    cutShort.end(3);
    script.frame(3).end(6);
    Script.Frame joinedLate = script.frame(6);
    script.at(7);
    script.profiler.setEnabled(true);
    joinedLate.end(10);
    Script.Frame whole = script.frame(10);
    script.at(11);
    script.profiler.setEnabled(true);
    whole.end(15);

    assertThat(script.profiler.capture().frames())
        .extracting(FrameProfile::duration)
        .containsExactly(Duration.ofMillis(1), Duration.ofMillis(5));
  }

  @Test
  void runningBodyKeepsItsNameWhileWhatItDrainsFillsTheMemory() {
    Script script = new Script(1, 1, 1024);
    Script.Task drainer = script.detached(0).task("drainer").begin(0, 0);
    for (int i = 1; i <= 3000; i++) {
      Script.Frame frame = script.frame(i);
      frame.task("upload " + i).on("queue " + i).span(0, i, i + 1).done();
      frame.end(i + 1);
    }
    assertThat(lastFrame(script)).containsExactly("upload 3000 0 0-1", "drainer 0 0-1");

    drainer.end(0, 0, 3002, 0);
    assertThat(lastFrame(script)).containsExactly("upload 3000 0 0-1", "drainer 0 0-1");
  }

  @Test
  void everyNameAndQueueMayDiffer() {
    Script script = new Script(1);
    Script.Frame frame = script.frame(0);
    List<String> names = IntStream.range(0, 3000).mapToObj(i -> "asset " + i).toList();
    for (int i = 0; i < names.size(); i++) {
      frame.task(names.get(i)).on("queue " + i).span(0, i, i + 1);
    }
    frame.end(names.size());

    List<String> seen = new ArrayList<>();
    script.profiler.visitLastFrame((name, thread, start, end) -> seen.add(name));
    assertThat(seen).isEqualTo(names);
    assertThat(script.profiler.capture().summary()).contains("and 2970 more names");
  }
}
