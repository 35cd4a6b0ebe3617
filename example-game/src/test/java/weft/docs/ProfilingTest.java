package weft.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import weft.Scheduler;
import weft.profile.Capture;
import weft.profile.Profiler;
import weft.profile.SpanVisitor;

/** The samples of docs/profiling.md. */
class ProfilingTest {
  private final List<Double> barLengths = new ArrayList<>();

  private final SpanVisitor bar =
      (name, thread, startNanos, endNanos) -> drawBar(thread, startNanos / 1e6, endNanos / 1e6);

  void drawOverlay(Profiler profiler) {
    profiler.visitLastFrame(bar);
  }

  private void drawBar(int lane, double fromMillis, double toMillis) {
    assertThat(lane).isNotNegative();
    barLengths.add(toMillis - fromMillis);
  }

  @Test
  void capturesAndDrawsAFrame(@TempDir Path folder) throws IOException {
    Profiler profiler = Profiler.ring(300);
    try (Scheduler scheduler = Scheduler.builder().profiler(profiler).build()) {
      scheduler.run(scope -> Thread.sleep(2));
    }
    Capture capture = profiler.capture();
    System.out.print(capture.summary());
    capture.writeHtml(folder.resolve("report.html"));
    capture.writeChromeTrace(folder.resolve("trace.json"));

    drawOverlay(profiler);
    assertThat(barLengths).singleElement().matches(millis -> millis > 1);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("report.html", "trace.json");
  }
}
