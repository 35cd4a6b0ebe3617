package weft.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the summary and the report say to tune first. */
class AdviceTest {
  private static List<String> advice(Script script) {
    return script
        .profiler
        .capture()
        .summary()
        .lines()
        .skip(3)
        .takeWhile(s -> !s.isEmpty())
        .toList();
  }

  @Test
  void adviceSuitsTheKindOfTask() {
    Script loop = new Script(2);
    Script.Frame frame = loop.frame(0);
    frame.task("move").batch(0, 0, 2, 1).batch(1, 0, 10, 1).done();
    frame.end(10);
    Script serial = new Script(2);
    frame = serial.frame(0);
    frame.task("render").on("main").span(0, 0, 10).done();
    frame.end(10);

    assertThat(advice(loop)).singleElement().asString().contains("move", "40%", "smaller batches");
    assertThat(advice(serial)).singleElement().asString().contains("render", "off the queue main");
  }

  @Test
  void adviceBlamesNoTaskForTimeOutsideTasks() {
    Script script = new Script(2);
    Script.Frame frame = script.frame(0);
    frame.run("update", 0, 6, 10);
    frame.end(10);

    assertThat(advice(script))
        .satisfiesExactly(
            first ->
                assertThat(first)
                    .contains("12 ms a frame (summed over 2 threads, 60%", "behind no task"),
            second -> assertThat(second).startsWith("Then look at update"));
  }

  @Test
  void adviceForBusyThreadsNamesTheMostWork() {
    Script script = new Script(2);
    Script.Frame frame = script.frame(0);
    frame.run("physics", 0, 0, 100);
    frame.run("physics", 1, 0, 50);
    frame.run("sound", 1, 50, 99);
    frame.end(100);

    assertThat(advice(script))
        .containsExactly(
            "No task keeps threads waiting for long. The most work is in physics: 75% of it.");
  }

  @Test
  void tinyTaskInAHoleDoesNotHideTheLongOneBesideIt() {
    Script script = new Script(2);
    Script.Frame frame = script.frame(0);
    frame.run("score", 1, 9, 9.002);
    frame.run("steer", 0, 0, 10);
    frame.end(10);

    assertThat(advice(script)).singleElement().asString().contains("with steer", "for 10 ms");
    assertThat(script.lastFrame().holes()).extracting(Hole::waitingFor).containsOnly("steer");
  }

  @Test
  void oneSlowFrameDoesNotDecideTheAdvice() {
    Script script = new Script(2);
    for (int i = 0; i < 5; i++) {
      Script.Frame frame = script.frame(200 * i);
      frame.run("move", 0, 200 * i, 200 * i + 4);
      frame.run("sound", 1, 200 * i, 200 * i + 4);
      if (i == 3) {
        frame.run("save", 0, 604, 650);
      }
      frame.end(i == 3 ? 700 : 200 * i + 4);
    }

    assertThat(advice(script)).singleElement().asString().startsWith("No task keeps threads");
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 8, 50})
  void loopThatNoWorkerJoinedIsNotToldToUseSmallerBatches(int batches) {
    Script script = new Script(2);
    Script.Frame frame = script.frame(0);
    Script.Task loop = frame.task("steer");
    for (int i = 0; i < batches; i++) {
      loop.batch(0, i, i + 1, 1);
    }
    loop.done();
    frame.end(batches);

    assertThat(advice(script))
        .singleElement()
        .asString()
        .startsWith("Workers join steer late or never")
        .contains("for " + batches + " ms a frame")
        .doesNotContain("smaller");
  }

  /** "cull" follows "steer" over a resource, and perhaps for a future too. */
  private static List<String> conflictAdvice(String parameter, Object resource, boolean future) {
    Script script = new Script(1);
    Script.Frame frame = script.frame(0);
    Script.Task tiny = frame.run("tiny", 0, 0, 1);
    Script.Task steer = frame.task("steer").conflict(tiny, "grid", resource).span(0, 1, 6).done();
    Script.Task cull = frame.task("cull").conflict(steer, parameter, resource);
    if (future) {
      cull.after(frame.join(steer));
    }
    cull.span(0, 6, 10).done();
    frame.end(10);
    return advice(script).stream().filter(line -> line.contains("resource")).toList();
  }

  @Test
  void resourceThatAloneHoldsTheCriticalPathIsNamedWithBothTasks() {
    assertThat(conflictAdvice("flock", new float[0][], false))
        .containsExactly(
            "cull waits for steer only because of a resource: the parameter flock (float[][])."
                + " Without such waits the critical path could fall from 10 ms to 6."
                + " Change their order, or split the resource.");
    assertThat(conflictAdvice(null, new Map.Entry<?, ?>[0], false))
        .singleElement()
        .asString()
        .contains("a resource: an object of type Map.Entry[].");
  }

  @Test
  void runsOfOneTaskAreNotToldToChangeTheirOrder() {
    Script script = new Script(2);
    Script.Frame frame = script.frame(0);
    Script.Task first = frame.run("substep", 0, 0, 4);
    frame.task("substep").conflict(first, "bodies", "").span(0, 4, 8).done();
    frame.end(8);

    assertThat(advice(script)).singleElement().asString().startsWith("Start with substep");
  }

  @Test
  void conflictIsNamedWhereSeveralReadersFollowOrPrecedeOneWriter() {
    Script before = new Script(2);
    Script.Frame frame = before.frame(0);
    Script.Task writer = frame.run("steer", 0, 0, 4);
    frame.task("cull").conflict(writer, "flock", "").span(0, 4, 8).done();
    frame.task("list").conflict(writer, "flock", "").span(1, 4, 7.9).done();
    frame.end(8);
    Script after = new Script(2);
    frame = after.frame(0);
    Script.Task cull = frame.run("cull", 0, 0, 4);
    Script.Task list = frame.run("list", 1, 0, 3.9);
    frame
        .task("steer")
        .conflict(cull, "flock", "")
        .conflict(list, "flock", "")
        .span(0, 4, 8)
        .done();
    frame.end(8);

    assertThat(advice(before)).last().asString().contains("cull waits for steer", "8 ms to 4.");
    assertThat(advice(after)).last().asString().contains("steer waits for cull", "8 ms to 4.");
  }

  @Test
  void conflictIsNotBlamedWhereAFutureLinksTheTasksToo() {
    assertThat(conflictAdvice("flock", "", true))
        .singleElement()
        .asString()
        .startsWith("steer waits for tiny");
  }

  @Test
  void conflictIsNotBlamedWhereAnotherChainIsAsLong() {
    Script script = new Script(2);
    Script.Frame frame = script.frame(0);
    frame.run("physics", 1, 0, 9.9);
    Script.Task steer = frame.run("steer", 0, 0, 5);
    frame.task("cull").conflict(steer, "flock", "").span(0, 5, 10).done();
    frame.end(10);

    assertThat(advice(script)).isNotEmpty().noneMatch(line -> line.contains("resource"));
  }
}
