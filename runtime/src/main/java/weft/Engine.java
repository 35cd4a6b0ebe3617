package weft;

import java.lang.ref.ReferenceQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import weft.internal.trace.ProfilerAccess;
import weft.internal.trace.Tracer;

/** The parts of one scheduler. */
final class Engine {
  final boolean checks;
  final int maxTasks;
  final boolean shuffled;

  /** Whether a task with no options may skip {@link Admission} and {@link Wiring}. */
  final boolean plainPushes;

  final Tracer tracer;
  final Pausable.Starter fibers;
  final NodeTable nodes = new NodeTable();
  final Sleepers sleepers = new Sleepers();
  final QueueSet queues;
  final Seats seats;
  final Frames frames;
  final ResourceTable resources;
  final Sweeper sweeper;
  final Patrol patrol;

  /** Learns of each {@link When} whose future has been collected. */
  final ReferenceQueue<FutureState> forgottenWhens = new ReferenceQueue<>();

  /** Orders seals and pushes, with checks on. */
  final AtomicLong clock = new AtomicLong();

  /** How many threads share work, the caller included. */
  volatile int threads = 1;

  /** Set when the scheduler begins to close: every frame is then cancelled. */
  volatile boolean closing;

  /** Set when it has closed: no thread will come for a queue that is bound to one. */
  volatile boolean closed;

  /** Dropped when a task runs out of memory, so that there is room to report it. */
  byte @Nullable [] reserve = new byte[256 << 10];

  Engine(Settings settings, Pausable.Starter fibers) {
    checks = settings.checks;
    maxTasks = settings.maxTasks;
    shuffled = settings.seed != null;
    plainPushes = !checks && !shuffled;
    tracer = new Tracer(ProfilerAccess.recordingOf(settings.profiler));
    this.fibers = fibers;
    queues = new QueueSet(this, settings);
    seats = new Seats(this);
    frames = new Frames(this);
    resources = new ResourceTable(nodes);
    sweeper = new Sweeper(this);
    patrol = new Patrol(this);
  }
}
