package weft.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.Frame;
import weft.Scheduler;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.TaskGraph;
import weft.annotations.Writes;
import weft.profile.Capture;
import weft.profile.Profiler;

/** What docs/profiling.md says of declared tasks: a resource goes by its parameter's name. */
class ProfiledConflictTest {
  static final class Herd {
    int moves;
  }

  @TaskGraph
  static final class Pasture {
    private Pasture() {}

    @Task(name = "move")
    static void move(@Writes Herd herd) {
      herd.moves++;
    }

    @Task(name = "draw")
    static void draw(@Reads Herd herd) {
      assertThat(herd.moves).isOne();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void conflictAndAwaitShowForAGraphAndForStubs(boolean graph, @TempDir Path folder)
      throws IOException {
    Profiler profiler = Profiler.ring(1);
    Herd herd = new Herd();
    try (Scheduler scheduler = Scheduler.builder().threads(2).profiler(profiler).build();
        Frame frame = scheduler.beginFrame()) {
      frame.await(frame.push("input", scope -> {}));
      if (graph) {
        Graph_ProfiledConflictTest_Pasture.push(frame, herd);
      } else {
        Tasks_ProfiledConflictTest_Pasture.pushMove(frame, herd);
        Tasks_ProfiledConflictTest_Pasture.pushDraw(frame, herd);
      }
    }
    Capture capture = profiler.capture();
    capture.writeHtml(folder.resolve("report.html"));

    assertThat(capture.frames().get(0).criticalPath()).containsExactly("input", "move", "draw");
    assertThat(folder.resolve("report.html"))
        .content()
        .contains("the parameter herd (ProfiledConflictTest.Herd)");
  }
}
