package weft.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.Frame;
import weft.Scheduler;
import weft.TaskHandle;
import weft.annotations.Index;
import weft.annotations.ReadFuture;
import weft.annotations.Task;
import weft.annotations.TaskGraph;
import weft.annotations.WriteFuture;
import weft.profile.Capture;
import weft.profile.FrameProfile;
import weft.profile.Profiler;

/** What docs/profiling.md says of generated code: a graph and a merge add no task of their own. */
class ProfiledGraphTest {
  static final class Found {
    final List<Integer> indices = new ArrayList<>();

    void addAll(Found part) {
      indices.addAll(part.indices);
    }
  }

  @TaskGraph
  static final class Search {
    private Search() {}

    @Task(name = "find", batch = 10)
    static void find(@Index int i, @WriteFuture(merge = "addAll") Found out) {
      out.indices.add(i);
    }

    @Task(name = "count")
    static void count(@ReadFuture Found in) {
      assertThat(in.indices).hasSize(40);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void graphAndMergeShowAsTheTasksThatWereWritten(int threads) {
    Profiler profiler = Profiler.ring(1);
    try (Scheduler scheduler = Scheduler.builder().threads(threads).profiler(profiler).build();
        Frame frame = scheduler.beginFrame()) {
      TaskHandle search = Graph_ProfiledGraphTest_Search.push(frame, 40);
      frame.after(search).push("last", scope -> {});
    }
    Capture capture = profiler.capture();
    FrameProfile profile = capture.frames().get(0);
    List<String> spans = new ArrayList<>();
    profiler.visitLastFrame((name, thread, start, end) -> spans.add(name));

    assertThat(spans).filteredOn("find"::equals).as("four batches and their merge").hasSize(5);
    assertThat(profile.criticalPath()).containsExactly("find", "count", "last");
    assertThat(capture.summary()).containsPattern("\nfind +1 ");
    assertThat(profile.dot().lines().filter(line -> line.contains("label="))).hasSize(3);
  }
}
