package weft;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import weft.internal.Engine;
import weft.internal.Settings;
import weft.internal.run.QueueKind;
import weft.internal.trace.ProfilerAccess;
import weft.profile.Profiler;

/**
 * Runs the tasks of frames on every core. A game makes one, and closes it at the end. Any thread
 * may call it.
 */
public final class Scheduler implements AutoCloseable {
  private final Engine engine;

  private Scheduler(Settings settings) {
    engine = new Engine(settings);
  }

  /** {@return a scheduler with one thread for each processor} */
  public static Scheduler create() {
    return builder().build();
  }

  /** {@return a builder with the defaults of {@link #create}} */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Begins a frame that takes pushes from the calling thread. Refused inside a task.
   *
   * @return the frame, which must be closed
   * @throws IllegalStateException if the scheduler is closed
   */
  public Frame beginFrame() {
    return engine.beginFrame();
  }

  /**
   * Runs a task in a new frame, and works until a frame has no successor. Refused inside a task.
   *
   * @param first the task, which goes on with {@link Scope#nextFrame}
   * @throws TaskFailedException if a frame failed
   * @throws CancellationException if the scheduler is closed
   */
  public void run(TaskBody first) {
    engine.run(requireNonNull(first, "first"));
  }

  /**
   * {@return a launch into a new frame that delays no other, as {@link Scope#detached} is} It needs
   * no frame.
   */
  public Launch detached() {
    return engine.detached();
  }

  /**
   * Runs an action now, on the calling thread, as a task that a profiler shows under its name.
   *
   * @param name the name in errors and profiles
   * @param action the work
   * @throws TaskFailedException if it threw
   * @throws CancellationException if the scheduler is closed
   */
  public void runHere(String name, Action action) {
    engine.runHere(name, action);
  }

  /**
   * Adds a worker in place of the calling thread, for while that thread mostly sleeps. There is at
   * most one, however many ask, and none with {@code threads(1)}.
   *
   * @return what dismisses it when closed
   */
  public StandIn standIn() {
    return new StandIn(engine);
  }

  /**
   * Changes the number of threads, at any time. A worker that is dismissed first ends its task.
   *
   * @param threads the number, the calling thread included
   * @throws IllegalArgumentException if it is less than 1
   */
  public void setThreads(int threads) {
    engine.setThreads(Settings.atLeastOne("threads", threads));
  }

  /** {@return the number of threads that share work, the calling thread included} */
  public int threads() {
    return engine.threads();
  }

  /**
   * {@return a queue}
   *
   * @param name its name
   * @throws IllegalArgumentException if there is no such queue
   */
  public TaskQueue queue(String name) {
    return engine.queue(name);
  }

  /**
   * {@return every unfinished task, with its queue and what it waits for} The text is for people,
   * and may change.
   */
  public String describe() {
    return engine.describe();
  }

  /**
   * Cancels every frame, waits for the tasks that have started, and ends the threads. Refused
   * inside a task.
   */
  @Override
  public void close() {
    engine.close();
  }

  /** A worker that stands in for the thread that asked for it. */
  public static final class StandIn implements AutoCloseable {
    private final Engine engine;
    private final AtomicBoolean closed = new AtomicBoolean();

    private StandIn(Engine engine) {
      this.engine = engine;
      engine.addStandIns(1);
    }

    /** Dismisses the worker, without waiting for its task. A second call does nothing. */
    @Override
    public void close() {
      if (closed.compareAndSet(false, true)) {
        engine.addStandIns(-1);
      }
    }
  }

  /** The options of a scheduler. A bad one is an {@link IllegalArgumentException}. */
  public static final class Builder {
    private final Settings settings = new Settings(Scheduler.class.desiredAssertionStatus());

    private Builder() {}

    /**
     * Sets the number of threads. The default is the number of processors.
     *
     * @param total the number, the calling thread included: 1 starts none
     * @return this builder
     */
    public Builder threads(int total) {
      settings.threads = Settings.atLeastOne("threads", total);
      return this;
    }

    /**
     * Enforces the rules that cost time and garbage to check. By default, if assertions are
     * enabled.
     *
     * @param on whether to check
     * @return this builder
     */
    public Builder checks(boolean on) {
      settings.checks = on;
      return this;
    }

    /**
     * For tests: runs on one thread, and takes ready tasks in a random order that can be repeated.
     *
     * @param seed chooses the order
     * @return this builder
     */
    public Builder shuffle(long seed) {
      settings.seed = seed;
      return this;
    }

    /**
     * Sets the most tasks, and the most futures, that a frame may have. The default is 1,048,576.
     *
     * @param limit the number
     * @return this builder
     */
    public Builder maxTasksPerFrame(int limit) {
      settings.maxTasks = Settings.atLeastOne("maxTasksPerFrame", limit);
      return this;
    }

    /**
     * Adds a queue whose tasks run on any thread, many at once.
     *
     * @param name its name
     * @param priority higher runs first; {@code WORK} has 0 and {@code BACKGROUND} -100
     * @return this builder
     */
    public Builder parallelQueue(String name, int priority) {
      settings.declare(name, QueueKind.PARALLEL, priority);
      return this;
    }

    /**
     * Adds a queue whose tasks run on any thread, one at a time, in the order they became ready.
     *
     * @param name its name
     * @return this builder
     */
    public Builder serialQueue(String name) {
      settings.declare(name, QueueKind.SERIAL, 0);
      return this;
    }

    /**
     * Adds a serial queue with a thread of its own.
     *
     * @param name its name
     * @return this builder
     */
    public Builder dedicatedQueue(String name) {
      settings.declare(name, QueueKind.DEDICATED, 0);
      return this;
    }

    /**
     * Adds a serial queue that runs only inside {@link TaskQueue#drain}.
     *
     * @param name its name
     * @return this builder
     */
    public Builder manualQueue(String name) {
      settings.declare(name, QueueKind.MANUAL, 0);
      return this;
    }

    /**
     * Asks to be told when a queue gets work, for a host that sleeps between events.
     *
     * @param queue {@code MAIN} or a manual queue
     * @param wake called on any thread, so it should be quick; what it throws goes to that thread's
     *     uncaught-exception handler
     * @return this builder
     */
    public Builder onReady(String queue, Runnable wake) {
      settings.onReady.put(requireNonNull(queue, "queue"), requireNonNull(wake, "wake"));
      return this;
    }

    /**
     * Has a profiler record all that the scheduler runs.
     *
     * @param profiler one that serves no other scheduler, or {@link #build} throws an {@link
     *     IllegalStateException}
     * @return this builder
     */
    public Builder profiler(Profiler profiler) {
      settings.recording = ProfilerAccess.recordingOf(requireNonNull(profiler, "profiler"));
      return this;
    }

    /** {@return a new scheduler, with its threads started} */
    public Scheduler build() {
      settings.checkOnReady();
      return new Scheduler(settings);
    }
  }
}
