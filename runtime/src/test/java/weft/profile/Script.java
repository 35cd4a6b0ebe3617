package weft.profile;

import java.util.ArrayList;
import java.util.List;
import weft.internal.trace.Keys;
import weft.internal.trace.Outcome;
import weft.internal.trace.PauseCounter;
import weft.internal.trace.Recording;
import weft.internal.trace.Tracer;
import weft.internal.trace.Track;

/** Plays a scheduler's part with chosen times, in milliseconds, so that every answer is known. */
final class Script implements PauseCounter {
  static final long MS = 1_000_000;

  /** The clock's origin is arbitrary, and may be negative. */
  private static final long ORIGIN = -77 * MS;

  final Profiler profiler;
  final Recording recording;
  final Tracer tracer;
  private final List<Track> tracks = new ArrayList<>();
  private final int threads;
  private long now = ORIGIN;
  private long frames;
  private long pauses;
  private long pausedMillis;

  Script(int threads) {
    this(threads, 100, 1 << 20);
  }

  Script(int threads, int ring, int events) {
    this.threads = threads;
    recording = new Recording(ring, events, () -> now, this);
    profiler = new Profiler(recording);
    tracer = new Tracer(recording);
    tracer.queue("main", 0, true);
    for (int thread = 0; thread < threads; thread++) {
      thread("thread " + thread, true);
    }
  }

  int thread(String name, boolean sharesWork) {
    tracks.add(tracer.track(name, sharesWork));
    return tracks.size() - 1;
  }

  /** Moves the clock on, and returns the time as the recorder takes it. */
  long at(double millis) {
    long time = ORIGIN + Math.round(millis * MS);
    now = Math.max(now, time);
    return time;
  }

  /** Has the collector pause now. */
  void collect(long millis) {
    pauses++;
    pausedMillis += millis;
  }

  @Override
  public long count() {
    return pauses;
  }

  @Override
  public long millis() {
    return pausedMillis;
  }

  Frame frame(double start) {
    return new Frame(start, false);
  }

  Frame detached(double start) {
    return new Frame(start, true);
  }

  FrameProfile lastFrame() {
    List<FrameProfile> all = profiler.capture().frames();
    return all.get(all.size() - 1);
  }

  final class Frame {
    final long key = Keys.of(++frames, 0);
    private final boolean detached;
    private int tasks;

    private Frame(double start, boolean detached) {
      now = at(start);
      this.detached = detached;
      if (!detached) {
        tracer.frameBegan(Keys.frameOf(key));
      }
    }

    Task task(String name) {
      return new Task(key + ++tasks, key, name);
    }

    Task join(Task... joined) {
      return task(null).after(joined).done();
    }

    /** Runs a plain task from start to finish. */
    Task run(String name, int thread, double from, double to, Task... after) {
      return task(name).after(after).span(thread, from, to).done();
    }

    /** Has the owner await a task, before whatever it pushes next. */
    void await(Task task) {
      tracks.get(0).ownerAwaited(key, task.key, tasks);
    }

    void end(double time) {
      now = at(time);
      if (!detached) {
        tracer.frameEnded(Keys.frameOf(key), threads);
      }
    }
  }

  final class Task {
    private final long key;
    private final String name;
    private long parent;
    private String queue = "work";

    private Task(long key, long parent, String name) {
      this.key = key;
      this.parent = parent;
      this.name = name;
    }

    Task on(String queue) {
      this.queue = queue;
      return this;
    }

    Task childOf(Task parent) {
      this.parent = parent.key;
      return this;
    }

    Task after(Task... dependencies) {
      for (Task dependency : dependencies) {
        tracks.get(0).dependency(key, dependency.key, false);
      }
      return this;
    }

    Task after(Frame frame) {
      tracks.get(0).dependency(key, frame.key, false);
      return this;
    }

    Task conflict(Task earlier, String parameter, Object resource) {
      tracks.get(0).conflict(key, earlier.key, parameter, resource);
      return after(earlier);
    }

    Task awaited(Task dependency) {
      tracks.get(0).dependency(key, dependency.key, true);
      return this;
    }

    Task span(int thread, double from, double to) {
      return batch(thread, from, to, 0);
    }

    Task batch(int thread, double from, double to, int pieces) {
      return begin(thread, from).end(thread, from, to, pieces);
    }

    Task begin(int thread, double from) {
      tracks.get(thread).begin(key, name, queue, at(from));
      return this;
    }

    Task end(int thread, double from, double to, int pieces) {
      tracks.get(thread).end(key, at(from), at(to), pieces);
      return this;
    }

    Task done() {
      return finish(Outcome.DONE);
    }

    Task finish(Outcome outcome) {
      // Tasks are numbered from 1, in the order of their pushes.
      tracks.get(0).finished(key, parent, (int) key - 1, name, queue, outcome);
      return this;
    }
  }
}
