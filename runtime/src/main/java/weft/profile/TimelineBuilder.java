package weft.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import weft.internal.trace.EventSink;
import weft.internal.trace.Keys;
import weft.internal.trace.Loss;
import weft.internal.trace.Outcome;
import weft.internal.trace.Pauses;
import weft.internal.trace.QueueInfo;
import weft.profile.RecordedTask.Kind;

/** Turns a recording's events into a {@link Timeline}. */
final class TimelineBuilder implements EventSink {
  private final List<RecordedThread> threads = new ArrayList<>();
  private final Map<String, QueueInfo> queues = new HashMap<>();
  private final OwnerAwaits awaits = new OwnerAwaits();
  private final Map<Integer, RecordedFrame> frames = new LinkedHashMap<>();
  private final Set<Integer> openFrames = new HashSet<>();
  private final Map<Long, RecordedTask> tasks = new TreeMap<>();
  private final List<Span> spans = new ArrayList<>();
  private final LongSummaryStatistics times = new LongSummaryStatistics();
  private Loss loss = new Loss(0, 0);
  private long since;
  private long lastFrameEnd = Long.MIN_VALUE;

  @Override
  public void thread(String threadName, boolean sharesWork) {
    threads.add(new RecordedThread(threadName, sharesWork, new ArrayList<>()));
  }

  @Override
  public void queue(QueueInfo queue) {
    queues.put(queue.name(), queue);
  }

  @Override
  public void frame(int number, int threads, long start, long end, Loss lost, Pauses pauses) {
    frames.put(
        number, new RecordedFrame(number, threads, start, end, lost, pauses, new ArrayList<>()));
    loss = loss.plus(lost);
    lastFrameEnd = Math.max(lastFrameEnd, end);
    times.accept(start);
    times.accept(end);
  }

  @Override
  public void openFrame(int number) {
    openFrames.add(number);
  }

  @Override
  public void window(long since, Loss lost) {
    this.since = since;
    loss = loss.plus(lost);
  }

  @Override
  public void span(
      int thread, long task, String name, String queue, long start, long end, int pieces) {
    if (isWanted(task, start, end)) {
      add(new Span(named(task, name, queue), thread, queue, start, end, pieces, false));
    }
  }

  @Override
  public void running(int thread, long task, String name, String queue, long start, long now) {
    if (isWanted(task, start, now)) {
      add(new Span(named(task, name, queue), thread, queue, start, now, 0, true));
    }
  }

  @Override
  public void dependency(long task, long dependency, boolean paused) {
    task(task).waits.add(new RecordedTask.Wait(task(dependency), paused));
  }

  @Override
  public void conflict(long task, long earlier, @Nullable String parameter, String type) {
    task(task).conflicts.add(new RecordedTask.Conflict(task(earlier), parameter, type));
  }

  @Override
  public void ownerAwaited(long frame, long dependency, int pushed) {
    awaits.add(task(frame), task(dependency), pushed);
  }

  @Override
  public void finished(
      long key, long parent, int order, @Nullable String name, String queue, Outcome outcome) {
    RecordedTask task = named(key, name == null ? "" : name, queue);
    task.kind = name == null ? Kind.JOIN : Kind.TASK;
    task.queue = queue;
    task.outcome = outcome;
    task.parent = task(parent);
    task.order = order;
  }

  Timeline build() {
    // A thread reports a span after those inside it: reversed, a tie puts the outer one first.
    for (int i = spans.size() - 1; i >= 0; i--) {
      threads.get(spans.get(i).thread).spans().add(spans.get(i));
    }
    threads.forEach(thread -> nest(thread.spans()));
    List<RecordedTask> all = new ArrayList<>(tasks.values());
    awaits.link(all);
    all.forEach(TimelineBuilder::leaveGraph);
    findLastSpans();
    List<RecordedTask> outside = new ArrayList<>();
    for (RecordedTask task : all) {
      task.spans.sort(Comparator.comparingLong(span -> span.start));
      RecordedFrame frame = frames.get(task.frame);
      task.inRing = frame != null;
      if (frame != null && task.kind != Kind.UNKNOWN) {
        frame.tasks().add(task);
      } else if (!task.spans.isEmpty()) {
        outside.add(task);
      }
    }
    boolean empty = times.getCount() == 0;
    return new Timeline(
        threads,
        List.copyOf(frames.values()),
        outside,
        queues,
        loss,
        empty ? 0 : times.getMin(),
        empty ? 0 : times.getMax());
  }

  /** Leaves out what is older than the ring, and what open frames ran after its last frame. */
  private boolean isWanted(long task, long start, long end) {
    int frame = Keys.frameOf(task);
    return frames.containsKey(frame)
        || (end > since && (start < lastFrameEnd || !openFrames.contains(frame)));
  }

  private void add(Span span) {
    span.task.spans.add(span);
    spans.add(span);
    times.accept(span.start);
    times.accept(span.end);
  }

  private RecordedTask task(long key) {
    return tasks.computeIfAbsent(key, unused -> new RecordedTask(Keys.frameOf(key)));
  }

  private RecordedTask named(long key, String name, String queue) {
    RecordedTask task = task(key);
    task.kind = Kind.TASK;
    task.name = name;
    if (task.outcome == null) {
      task.queue = queue;
    }
    return task;
  }

  /** A join with children is a graph: it pushed nothing itself, and only ends after them. */
  private static void leaveGraph(RecordedTask task) {
    RecordedTask graph = task.parent;
    if (graph != null && graph.kind == Kind.JOIN) {
      graph.waits.add(new RecordedTask.Wait(task, false));
      task.parent = graph.parent;
    }
  }

  private static void nest(List<Span> thread) {
    thread.sort(Comparator.<Span>comparingLong(span -> span.start).thenComparingLong(s -> -s.end));
    Span open = null;
    for (Span span : thread) {
      while (open != null && open.end <= span.start) {
        open = open.enclosing;
      }
      if (open != null) {
        span.enclosing = open;
        span.depth = open.depth + 1;
        open.selfTime -= span.duration();
      }
      open = span;
    }
  }

  /** Latest first, so each task is visited once however deep the tree. */
  private void findLastSpans() {
    spans.sort(Comparator.comparingLong(span -> -span.end));
    for (Span span : spans) {
      for (RecordedTask task = span.task; task != null && task.lastSpan == null; ) {
        task.lastSpan = span;
        task = task.parent;
      }
    }
  }
}
