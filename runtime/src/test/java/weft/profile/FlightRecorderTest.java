package weft.profile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import weft.Frame;
import weft.Scheduler;
import weft.sample.WithoutJfr;

/** JFR events, which need no profiler. */
@Timeout(60)
class FlightRecorderTest {
  @TempDir Path folder;

  /** Runs a frame before, during and after a recording, and returns Weft's events. */
  private List<RecordedEvent> record(String... enabled) throws IOException {
    Path file = folder.resolve("recording.jfr");
    try (Scheduler scheduler = Scheduler.builder().threads(1).manualQueue("uploads").build();
        Recording recording = new Recording()) {
      runFrame(scheduler);
      for (String event : enabled) {
        recording.enable(event);
      }
      recording.start();
      runFrame(scheduler);
      recording.stop();
      runFrame(scheduler);
      recording.dump(file);
    }
    return RecordingFile.readAllEvents(file).stream()
        .filter(event -> event.getEventType().getName().startsWith("weft."))
        .toList();
  }

  private static void runFrame(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      frame.on("uploads").push("upload", scope -> Thread.sleep(2));
      frame.push("drainer", scope -> scheduler.queue("uploads").drain());
    }
  }

  @Test
  void eventsAreOffByDefault() throws IOException {
    assertThat(record("jdk.GarbageCollection")).isEmpty();
  }

  @Test
  void eventsLastAsLongAsTheirTasksAndFrame() throws IOException {
    List<RecordedEvent> events = record("weft.Task", "weft.Frame");

    assertThat(events)
        .extracting(
            e -> e.hasField("name") ? e.getString("name") + " " + e.getString("queue") : "frame")
        .containsExactly("upload uploads", "drainer work", "frame");
    assertThat(events)
        .extracting(e -> e.getLong("frame"))
        .containsOnly(events.get(2).getLong("frame"));
    assertThat(events).extracting(RecordedEvent::getDuration).isSorted();
    assertThat(events.get(0).getDuration().toMillis()).isPositive();
    assertThat(events.get(2).getInt("threads")).isEqualTo(1);
  }

  @Test
  void profilerWorksAsAModuleOnAnImageWithoutJfrOrManagement() throws Exception {
    Path report = folder.resolve("report.html");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--module-path=" + location(Profiler.class),
                "--limit-modules=weft",
                "--add-modules=weft",
                "--class-path=" + location(WithoutJfr.class),
                WithoutJfr.class.getName(),
                report.toString())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .isEqualTo("[java.base, weft]");
    assertThat(process.waitFor()).isZero();
    assertThat(report).content(UTF_8).contains("\"update\"");
  }

  private static File location(Class<?> type) throws Exception {
    return new File(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
