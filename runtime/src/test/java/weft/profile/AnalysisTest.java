package weft.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import weft.internal.trace.Outcome;

/** Frames whose answer is known. */
class AnalysisTest {
  private static Hole hole(long start, long length, int idle, String waitingFor) {
    return new Hole(Duration.ofMillis(start), Duration.ofMillis(length), idle, waitingFor);
  }

  @Test
  void holesNameTheTaskWhoseEndClosesThem() {
    Script script = new Script(3);
    Script.Frame frame = script.frame(100);
    Script.Task quick = frame.run("quick", 1, 101, 103);
    Script.Task slow = frame.run("slow", 0, 101, 111);
    frame.run("last", 2, 111, 115, slow, quick);
    frame.end(118);

    FrameProfile profile = script.lastFrame();
    assertThat(profile.duration()).isEqualTo(Duration.ofMillis(18));
    assertThat(profile.utilisation()).isEqualTo(16.0 / 54);
    assertThat(profile.criticalPath()).containsExactly("slow", "last");
    assertThat(profile.holes())
        .containsExactly(
            hole(3, 8, 2, "slow"),
            hole(11, 4, 2, "last"),
            hole(15, 3, 3, "(the end of the frame)"),
            hole(1, 2, 1, "quick"),
            hole(0, 1, 3, "(the start of quick)"));
  }

  @Test
  void anEmptyFrameHasNoPathAndNoWork() {
    Script script = new Script(2);
    script.frame(5).end(5);

    assertThat(script.lastFrame().utilisation()).isZero();
    assertThat(script.lastFrame().criticalPath()).isEmpty();
    assertThat(script.lastFrame().holes()).isEmpty();
    assertThat(script.profiler.capture().summary()).doesNotContain("NaN", "Speed-up");
  }

  @Test
  void threadThatRunsAnotherFramesTaskIsNotIdle() {
    Script script = new Script(2);
    Script.Frame first = script.frame(0);
    Script.Frame second = script.frame(2);
    second.run("simulate", 0, 2, 6);
    second.end(6);
    first.run("present", 1, 0, 9);
    first.end(9);

    FrameProfile inner = script.profiler.capture().frames().get(0);
    assertThat(inner.holes()).isEmpty();
    assertThat(inner.utilisation()).isEqualTo(1);
    assertThat(inner.criticalPath()).containsExactly("simulate");
  }

  @Test
  void threadWhoseBodyIsStillRunningIsNotIdle() {
    Script script = new Script(2);
    script.detached(0).task("stream").begin(1, 0);
    Script.Frame frame = script.frame(1);
    frame.run("update", 0, 1, 5);
    frame.end(5);

    assertThat(script.lastFrame().holes()).isEmpty();
    assertThat(script.profiler.capture().summary()).containsPattern("stream +1 +5.000");
  }

  @Test
  void nestedSpansCountOnce() {
    Script script = new Script(2);
    Script.Frame frame = script.frame(0);
    Script.Task outer = frame.task("drain").begin(0, 0);
    frame.run("upload", 0, 0, 7);
    outer.end(0, 0, 10, 0).done();
    frame.end(10);

    assertThat(script.lastFrame().utilisation()).isEqualTo(0.5);
    assertThat(script.lastFrame().holes())
        .containsExactly(hole(0, 7, 1, "upload"), hole(7, 3, 1, "drain"));
    assertThat(script.profiler.capture().summary())
        .containsPattern("drain +1 +3.000")
        .containsPattern("upload +1 +7.000")
        .contains("1.0x on 4 cores");
  }

  @Test
  void dedicatedThreadFillsNoHoleButCanCloseOne() {
    Script script = new Script(1);
    Script.Frame frame = script.frame(0);
    Script.Task mix = frame.run("mix", script.thread("audio", false), 0, 6);
    frame.run("play", 0, 6, 8, mix);
    frame.end(8);

    assertThat(script.lastFrame().utilisation()).isEqualTo(0.25);
    assertThat(script.lastFrame().holes()).containsExactly(hole(0, 6, 1, "mix"));
  }

  @Test
  void moreBusyThreadsThanTheFrameEndsWithIsFullUse() {
    Script script = new Script(1);
    Script.Frame frame = script.frame(0);
    frame.run("a", script.thread("retired", true), 0, 4);
    frame.run("b", 0, 0, 8);
    frame.end(8);

    assertThat(script.lastFrame().utilisation()).isEqualTo(1);
    assertThat(script.lastFrame().holes()).isEmpty();
  }

  @Test
  void criticalPathFollowsDependenciesNotTheOrderOnAThread() {
    Script script = new Script(1);
    Script.Frame frame = script.frame(0);
    Script.Task a = frame.run("a", 0, 0, 4);
    frame.run("alone", 0, 4, 10);
    Script.Task b = frame.run("b", 0, 10, 11);
    frame.run("c", 0, 11, 14, frame.join(a, b));
    Script.Task loop = frame.task("loop");
    for (int i = 0; i < 5; i++) {
      loop.batch(0, 14 + 5 * i, 19 + 5 * i, 1);
    }
    loop.done();
    frame.end(39);

    assertThat(script.lastFrame().criticalPath()).containsExactly("a", "c");
  }

  @Test
  void criticalPathPassesThroughChildren() {
    Script script = new Script(2);
    Script.Frame frame = script.frame(0);
    Script.Task parent = frame.task("parent").span(0, 0, 3);
    frame.task("short").childOf(parent).span(0, 3, 4).done();
    frame.task("long").childOf(parent).span(1, 1, 9).done();
    frame.run("next", 0, 9, 10, parent.done());
    frame.end(10);

    assertThat(script.lastFrame().criticalPath()).containsExactly("parent", "long", "next");
    assertThat(script.lastFrame().longestChain().length()).isEqualTo(10 * Script.MS);
  }

  @Test
  void criticalPathPassesThroughWhatAFiberPausedFor() {
    Script script = new Script(2);
    Script.Frame frame = script.frame(0);
    Script.Task fiber = frame.task("fiber").span(0, 0, 1);
    fiber.awaited(frame.run("decode", 1, 0, 5)).span(0, 5, 6);
    frame.task("upload").childOf(fiber).span(1, 6, 9).done();
    fiber.span(1, 9, 10).span(0, 10, 11).done();
    frame.end(11);

    assertThat(script.lastFrame().criticalPath())
        .containsExactly("decode", "fiber", "upload", "fiber");
    assertThat(script.lastFrame().longestChain().length()).isEqualTo(11 * Script.MS);
  }

  @Test
  void cycleOfWaitsStillHasAnAnswer() {
    Script script = new Script(1);
    Script.Frame frame = script.frame(0);
    Script.Task parent = frame.task("parent").span(0, 0, 1);
    frame.task("child").childOf(parent).after(parent).finish(Outcome.SKIPPED);
    frame.run("cleanUp", 0, 1, 3, parent.finish(Outcome.FAILED));
    frame.end(3);

    assertThat(script.lastFrame().criticalPath()).containsExactly("parent", "cleanUp");
    assertThat(script.profiler.capture().summary()).contains("1 failed", "1 skipped", "1.0x");
  }

  @Test
  void noChainIsTooLongForTheStack() {
    Script script = new Script(1);
    Script.Frame frame = script.frame(0);
    Script.Task task = frame.run("link", 0, 0, 1);
    for (int i = 1; i < 30_000; i++) {
      task = frame.task("link").childOf(task).span(0, i, i + 1).done();
    }
    frame.end(30_000);

    Capture capture = script.profiler.capture();
    assertThat(capture.frames().get(0).criticalPath()).hasSize(30_000);
    assertThat(capture.summary()).contains("(29984 more)", "1.0x on 16 cores");
  }

  @Test
  void speedUpFollowsAmdahlsLaw() {
    Script script = new Script(1);
    Script.Frame frame = script.frame(0);
    Script.Task serial = frame.run("serial", 0, 0, 4);
    frame.task("adaptive").after(serial).batch(0, 4, 36, 1000).done();
    frame.end(36);

    assertThat(script.profiler.capture().summary())
        .contains("(an estimate): 3.0x on 4 cores, 4.5x on 8 cores, 6.0x on 16 cores");
  }

  @Test
  void speedUpIsBoundByFixedBatchesAndSerialQueues() {
    Script fixed = new Script(1);
    Script serial = new Script(1);
    Script.Frame loopFrame = fixed.frame(0);
    Script.Frame mainFrame = serial.frame(0);
    Script.Task loop = loopFrame.task("loop");
    for (int i = 0; i < 6; i++) {
      loop.batch(0, i, i + 1, 1);
      mainFrame.task("draw").on(i < 3 ? "main" : "work").span(0, i, i + 1).done();
    }
    loop.done();
    loopFrame.end(6);
    mainFrame.end(6);

    assertThat(fixed.profiler.capture().summary())
        .contains("3.0x on 4 cores, 6.0x on 8 cores, 6.0x on 16 cores");
    assertThat(serial.profiler.capture().summary())
        .contains("2.0x on 4 cores, 2.0x on 8 cores, 2.0x on 16 cores");
  }

  @Test
  void whatTheOwnerAwaitedComesBeforeItsLaterPushes() {
    Script script = new Script(1);
    Script.Frame frame = script.frame(0);
    Script.Task early = frame.task("pushed before the awaits");
    for (int phase = 0; phase < 4; phase++) {
      Script.Task first = frame.run("phase" + phase, 0, 3 * phase, 3 * phase + 2);
      Script.Task second = frame.run("side", 0, 3 * phase + 2, 3 * phase + 3);
      frame.await(first);
      frame.await(second);
    }
    early.span(0, 12, 16).done();
    frame.end(16);

    assertThat(script.lastFrame().criticalPath())
        .containsExactly("phase0", "phase1", "phase2", "phase3");
    assertThat(script.profiler.capture().summary()).contains("2.0x on 16 cores");
  }

  @Test
  void earlierAwaitStillCountsAfterALaterOne() {
    Script script = new Script(2);
    Script.Frame frame = script.frame(0);
    Script.Task quick = frame.run("quick", 1, 0, 1);
    frame.await(frame.run("slow", 0, 0, 5));
    frame.run("between", 1, 5, 6);
    frame.await(quick);
    Script.Task graph = frame.task(null);
    frame.task("in a graph").childOf(graph).span(0, 5, 9).done();
    graph.done();
    frame.end(9);

    assertThat(script.lastFrame().criticalPath()).containsExactly("slow", "in a graph");
  }

  /** Four short tasks ran first, and then a chain twice as long as one of them. */
  private static String estimateWithChainOn(String queue) {
    Script script = new Script(1);
    script.tracer.queue("background", -100, false);
    Script.Frame frame = script.frame(0);
    for (int i = 0; i < 4; i++) {
      frame.run("short", 0, 2 * i, 2 * i + 2);
    }
    Script.Task head = frame.task("head").on(queue).span(0, 8, 9).done();
    frame.run("tail", 0, 9, 12, head);
    frame.end(12);
    return script.profiler.capture().summary();
  }

  @Test
  void estimateStartsTheLongestChainFirstWithinAPriority() {
    assertThat(estimateWithChainOn("work")).contains("3.0x on 4 cores");
    assertThat(estimateWithChainOn("background")).contains("2.0x on 4 cores");
  }

  @Test
  void tinyTaskOnADedicatedThreadIsNotBlamedForALongHole() {
    Script script = new Script(2);
    Script.Frame frame = script.frame(0);
    frame.run("tick", script.thread("audio", false), 7, 7.002);
    frame.run("sort", 0, 0, 8);
    frame.end(8);

    assertThat(script.lastFrame().holes()).containsExactly(hole(0, 8, 1, "sort"));
  }

  @Test
  void percentilesAreByNearestRank() {
    Script script = new Script(1);
    Script.Frame frame = script.frame(0);
    int time = 0;
    for (int length = 200; length > 0; length--) {
      frame.run("step", 0, time, time + length);
      time += length;
    }
    frame.end(time);

    assertThat(script.profiler.capture().summary())
        .containsPattern("step +200 +20100.000 +100000.0 +198000.0");
  }

  @Test
  void summaryIsAShortTable() {
    assertThat(Samples.game().summary())
        .isEqualTo(
            """
            3 frames on 2 threads: median 12.000 ms, p99 20.000 ms, longest 20.000 ms (frame 3)
            Utilisation: 60%
            Speed-up over one core (an estimate): 1.2x on 4 cores, 1.2x on 8 cores, 1.2x on 16 cores
            Start with sort: until it ends, threads usually idle for 6 ms a frame \
            (summed over 2 threads, 25% of their time). \
            Split it, or let other work run beside it.

            The median frame is frame 2 (12.000 ms).
              Critical path, 12.000 ms: move -> gather -> sort -> render -> present
              Hole of 6.000 ms at 3.000 ms: 1 thread idle, waiting for sort
              Hole of 2.000 ms at 9.000 ms: 1 thread idle, waiting for render
              Hole of 1.000 ms at 11.000 ms: 1 thread idle, waiting for present

            The longest frame is frame 3 (20.000 ms).
              sort took 14 ms, usually 6.
              No task ran for 1 ms, usually 0: look at the code outside tasks.
              Failed: render.

            Task      Count   Total ms  Median us     p99 us  Idle behind ms
            sort          3     24.000     6000.0    14000.0          24.000
            render        3      6.000     2000.0     2000.0           6.000  1 failed
            move          3     10.500     3500.0     3500.0           0.000
            sound         3      4.500     1500.0     1500.0           0.000
            present       2      2.000     1000.0     1000.0           2.000  1 skipped
            gather        3      3.000     1000.0     1000.0           0.000
            """);
  }

  @Test
  void holesAgreeWithCountingEveryMillisecond() {
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      int threads = 1 + random.nextInt(4);
      Script script = new Script(threads);
      Script.Frame other = script.detached(0);
      Script.Frame frame = script.frame(10);
      int[] idle = new int[100];
      Arrays.fill(idle, threads);
      for (int thread = 0; thread < threads; thread++) {
        for (int from = random.nextInt(9); from < 70; from += random.nextInt(3)) {
          int to = from + random.nextInt(15);
          (from >= 10 && to <= 60 ? frame : other).run("task", thread, from, to);
          for (; from < to; from++) {
            idle[from]--;
          }
        }
      }
      frame.end(60);

      FrameProfile profile = script.lastFrame();
      int[] reported = new int[50];
      for (Hole hole : profile.holes()) {
        for (long ms = 0; ms < hole.length().toMillis(); ms++) {
          reported[(int) (hole.start().toMillis() + ms)] += hole.idleThreads();
        }
      }
      assertThat(reported).as("seed %d", seed).isEqualTo(Arrays.copyOfRange(idle, 10, 60));
      assertThat(profile.utilisation())
          .isCloseTo(1 - Arrays.stream(reported).sum() / (50.0 * threads), within(1e-9));
    }
  }
}
