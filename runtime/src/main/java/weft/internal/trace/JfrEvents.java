package weft.internal.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Enabled;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;

/**
 * Writes JFR events. It is the only class that names {@code jdk.jfr}, and is loaded only where that
 * module is. Its events are loaded only once something else has started JFR.
 */
final class JfrEvents {
  private final Map<Integer, FrameEvent> openFrames = new ConcurrentHashMap<>();

  static boolean wantsTasks() {
    return FlightRecorder.isInitialized() && TaskEvent.PROBE.isEnabled();
  }

  void frameBegan(int number) {
    if (FlightRecorder.isInitialized() && FrameEvent.PROBE.isEnabled()) {
      FrameEvent event = new FrameEvent();
      event.begin();
      openFrames.put(number, event);
    }
  }

  void frameEnded(int number, int threads) {
    FrameEvent event = openFrames.isEmpty() ? null : openFrames.remove(number);
    if (event != null) {
      event.end();
      event.frame = Integer.toUnsignedLong(number);
      event.threads = threads;
      event.commit();
    }
  }

  /** The task events of one thread: one for each depth of nesting, reused. */
  static final class Tasks {
    private final List<TaskEvent> byDepth = new ArrayList<>();

    void begin(int depth, int frame, String name, String queue) {
      while (byDepth.size() <= depth) {
        byDepth.add(new TaskEvent());
      }
      TaskEvent event = byDepth.get(depth);
      event.name = name;
      event.queue = queue;
      event.frame = Integer.toUnsignedLong(frame);
      event.begun = true;
      event.begin();
    }

    void end(int depth) {
      if (depth < byDepth.size() && byDepth.get(depth).begun) {
        TaskEvent event = byDepth.get(depth);
        event.end();
        event.begun = false;
        event.commit();
      }
    }
  }

  @Name("weft.Task")
  @Label("Task")
  @Description("A task's body, a batch of a parallel for, or a stretch of a fiber")
  @Category("Weft")
  @Enabled(false)
  @StackTrace(false)
  static final class TaskEvent extends Event {
    static final TaskEvent PROBE = new TaskEvent();

    /** Transient, so that JFR leaves it out. */
    transient boolean begun;

    @Label("Name")
    String name = "";

    @Label("Queue")
    String queue = "";

    @Label("Frame")
    long frame;
  }

  @Name("weft.Frame")
  @Label("Frame")
  @Description("A frame, from its beginning to the end of its last task")
  @Category("Weft")
  @Enabled(false)
  @StackTrace(false)
  static final class FrameEvent extends Event {
    static final FrameEvent PROBE = new FrameEvent();

    @Label("Frame")
    long frame;

    @Label("Threads")
    int threads;
  }
}
