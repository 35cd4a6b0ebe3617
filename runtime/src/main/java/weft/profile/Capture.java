package weft.profile;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;

/** What a {@link Profiler} held at one moment. It is immutable, and any thread may use it. */
public final class Capture {
  private final Timeline timeline;
  private final List<FrameProfile> frames;

  Capture(Timeline timeline) {
    this.timeline = timeline;
    frames =
        timeline.frames().stream()
            .map(frame -> new FrameProfile(timeline, frame))
            .collect(toList());
  }

  /**
   * {@return the finished frames, oldest first} Detached work is not among them; the summary, the
   * trace and the report show it.
   */
  public List<FrameProfile> frames() {
    return Collections.unmodifiableList(frames);
  }

  /**
   * {@return a short table for a console} It gives frame times, utilisation, the task to tune
   * first, the critical path, the longest holes, each task's times, an estimate of the speed-up on
   * more cores, and how many events were dropped, if any were.
   */
  public String summary() {
    return Summary.of(new Overview(timeline, frames));
  }

  /**
   * Writes Trace Event JSON, which Perfetto and {@code chrome://tracing} open.
   *
   * @param file is replaced; missing folders are created
   * @throws IOException if it cannot be written, in which case an older file is left whole
   */
  public void writeChromeTrace(Path file) throws IOException {
    WholeFile.write(file, out -> ChromeTrace.write(timeline, out));
  }

  /**
   * Writes an interactive report: one HTML file that needs no network.
   *
   * @param file is replaced; missing folders are created
   * @throws IOException if it cannot be written, in which case an older file is left whole
   */
  public void writeHtml(Path file) throws IOException {
    WholeFile.write(file, out -> HtmlReport.write(new Overview(timeline, frames), out));
  }
}
