package weft;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** One fiber that has started: the {@link Fiber} that its body sees, and why it is paused. */
final class FiberRun extends Pusher implements Fiber, Pausable {
  private enum Pause {
    NONE(null),
    AWAIT("await"),
    CHILDREN("awaitChildren"),
    YIELD("yield"),
    VISIT("runOn");

    final @Nullable String method;

    Pause(@Nullable String method) {
      this.method = method;
    }
  }

  private final Node node;
  private final Carriers carriers;
  private final Carrier carrier;
  private final Invocation call;
  private volatile Pause pause = Pause.NONE;
  private volatile @Nullable Node awaited;
  private volatile @Nullable Visit visit;
  private int mostUnfinished;

  /** These four are guarded by this object's monitor. A poke ends a wait, exactly once. */
  private boolean waiting;

  private int unfinished;
  private @Nullable Failure unreported;
  private @Nullable String cycle;

  /** The last exception that a pause threw, and what it stands for if it escapes. */
  private @Nullable RuntimeException lastThrown;

  private @Nullable Failure lastFailure;

  /** An action to run on another queue, and how it ended. */
  private static final class Visit {
    final SharedQueue queue;
    final Callable<?> action;
    boolean ran;
    @Nullable Object result;
    @Nullable Throwable thrown;

    Visit(SharedQueue queue, Callable<?> action) {
      this.queue = queue;
      this.action = action;
    }
  }

  FiberRun(Node node, Seat seat, Carriers carriers, Carrier carrier) {
    this.node = node;
    this.carriers = carriers;
    this.carrier = carrier;
    call = new Invocation(seat);
    call.fiber = this;
  }

  @Override
  Node scope() {
    return node;
  }

  @Override
  @Nullable Lane laneIfCurrent() {
    return node.laneIfCurrent();
  }

  Seat seat() {
    return call.seat;
  }

  void runBody() {
    call.run(node, call.of(node, node.id, 0, 0, 0));
  }

  @Override
  public boolean step(Seat seat, SharedQueue queue) {
    long began = seat.tracing.isOn() ? seat.tracing.begin(node, queue) : Tracing.OFF;
    int outer = seat.current;
    seat.current = node.id;
    if (pause == Pause.VISIT) {
      runVisit(requireNonNull(visit));
    } else {
      pause = Pause.NONE;
      node.runner = (short) seat.index;
      call.seat = seat;
      carrier.resume(this, seat);
    }
    seat.current = outer;
    if (began != Tracing.OFF) {
      seat.tracing.end(node, began, 0);
    }
    if (pause == Pause.NONE) {
      carriers.giveBack(carrier);
      return true;
    }
    node.runner = Node.PAUSED;
    suspend(seat);
    return false;
  }

  private void runVisit(Visit next) {
    try {
      if (!node.cancelled()) {
        next.ran = true;
        next.result = next.action.call();
      }
    } catch (Throwable thrown) {
      next.thrown = thrown;
    }
    pause = Pause.YIELD;
  }

  /**
   * On the host, once the carrier has stopped. From here on another thread may resume the fiber.
   */
  private void suspend(Seat seat) {
    if (pause == Pause.YIELD || pause == Pause.VISIT) {
      seat.flow.enqueue(node, pause == Pause.VISIT ? requireNonNull(visit).queue : node.queue());
      return;
    }
    if (node.is(Node.HOLDER)) {
      node.holding().lend(seat.flow);
    }
    Node other = awaited;
    if (other != null) {
      other.watch(this);
    }
    synchronized (this) {
      waiting = true;
    }
    poke(seat);
  }

  @Override
  public void poke(Seat seat) {
    synchronized (this) {
      if (!waiting
          || !(node.cancelled() || cycle != null || isSatisfied())
          || (node.is(Node.HOLDER) && !node.holding().takeBack())) {
        return;
      }
      waiting = false;
    }
    seat.flow.ready(node);
  }

  private synchronized boolean isSatisfied() {
    Node other = awaited;
    return other != null ? other.done() : unfinished <= mostUnfinished;
  }

  @Override
  public synchronized void childPushed() {
    unfinished++;
  }

  @Override
  public void childDone(Seat seat, Node child) {
    Failure failure = child.failure();
    synchronized (this) {
      unfinished--;
      if (failure != null) {
        unreported = unreported == null ? new Failure() : unreported;
        unreported.addCause(failure);
      }
    }
    poke(seat);
  }

  @Override
  public synchronized @Nullable Node awaited() {
    // A holder whose wait was broken still waits for its children, which may be on a cycle too.
    return cycle == null ? awaited : null;
  }

  @Override
  public void breakWait(Seat seat, Node other, String edges) {
    synchronized (this) {
      if (waiting && awaited == other) {
        cycle = edges;
      }
    }
    poke(seat);
  }

  @Override
  public boolean isVisiting() {
    return pause == Pause.VISIT;
  }

  @Override
  public void abandonVisit(Seat seat) {
    pause = Pause.YIELD;
    seat.flow.ready(node);
  }

  @Override
  public @Nullable String pause() {
    Visit next = visit;
    return next != null ? "runOn(\"" + next.queue + "\")" : pause.method;
  }

  @Override
  public boolean passOn(Throwable escaped, Failure own) {
    if (escaped == lastThrown && lastFailure != null) {
      own.addCause(lastFailure);
      return true;
    }
    return false;
  }

  @Override
  public void await(Dependency dependency) {
    lane("await");
    Object subject = Waits.admit(node.frame().engine, node, dependency);
    if (subject == null) {
      waitFor(null, Integer.MAX_VALUE, Pause.AWAIT);
      return;
    }
    Lifetime lifetime = Access.frameOf(subject).lifetime;
    boolean held = lifetime.tryHold();
    try {
      awaitTask(Waits.firstOf(subject), subject);
      if (Waits.lastOf(subject) != null) {
        awaitTask(Waits.lastOf(subject), subject);
      }
    } finally {
      if (held) {
        lifetime.dropHold();
      }
    }
  }

  private void awaitTask(@Nullable Node other, Object subject) {
    if (other != null) {
      node.frame().engine.patrol.noteWait(node, other);
    }
    waitFor(other, Integer.MAX_VALUE, Pause.AWAIT);
    if (other != null) {
      seat().tracing.awaited(node, other);
    }
    if (other != null && other.hasFailed()) {
      raise(other.failure(), subject);
    }
  }

  @Override
  public void awaitChildren() {
    awaitChildren(0);
  }

  @Override
  public void awaitChildren(int maxUnfinished) {
    lane("awaitChildren");
    if (maxUnfinished < 0) {
      throw new IllegalArgumentException(
          "maxUnfinished is " + maxUnfinished + ": it must not be negative");
    }
    waitFor(null, maxUnfinished, Pause.CHILDREN);
    Failure failure;
    synchronized (this) {
      failure = unreported;
      unreported = null;
    }
    raise(failure, "A child");
  }

  private void waitFor(@Nullable Node other, int children, Pause reason) {
    awaited = other;
    mostUnfinished = children;
    // A holder's conflicting children get their turn whatever the timing.
    if (!isSatisfied() || (node.is(Node.HOLDER) && node.holding().addConflicting(0) > 0)) {
      stop(reason);
    }
    awaited = null;
    String edges = takeCycle();
    checkCancelled();
    if (edges != null) {
      throw Refusals.cycle(edges);
    }
  }

  private synchronized @Nullable String takeCycle() {
    String edges = cycle;
    cycle = null;
    return edges;
  }

  @Override
  public void yield() {
    lane("yield");
    checkCancelled();
    stop(Pause.YIELD);
    checkCancelled();
  }

  @Override
  public void switchTo(String queue) {
    lane("switchTo");
    SharedQueue target = node.frame().engine.queues.named(queue);
    if (target.isBound()) {
      throw Refusals.fiberOnBoundQueue("switchTo of " + node, target);
    }
    node.moveTo(target);
    this.yield();
  }

  @Override
  public void runOn(String queue, Action action) {
    requireNonNull(action, "action");
    callOn(
        queue,
        () -> {
          action.run();
          return true;
        });
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway"}) // It is what the action returned.
  public <T extends @Nullable Object> T callOn(String queue, Callable<T> action) {
    lane("runOn");
    Visit next =
        new Visit(node.frame().engine.queues.named(queue), requireNonNull(action, "action"));
    checkCancelled();
    visit = next;
    stop(Pause.VISIT);
    visit = null;
    if (next.thrown != null) {
      Failure failure = new Failure();
      failure.set(node, next.thrown, 0);
      raise(failure, node);
    }
    // A result is returned even after a cancel, as it may be something that must be disposed of.
    raise(next.ran ? null : new Failure(), node);
    return (T) next.result;
  }

  private void stop(Pause reason) {
    pause = reason;
    carrier.pause(seat());
  }

  private void checkCancelled() {
    if (node.cancelled()) {
      throw new CancellationException(node + " was cancelled");
    }
  }

  private void raise(@Nullable Failure failure, Object what) {
    if (failure != null) {
      lastFailure = failure;
      lastThrown = failure.toException(what);
      throw lastThrown;
    }
  }

  @Override
  public String toString() {
    return node.toString();
  }
}
