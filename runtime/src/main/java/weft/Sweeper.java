package weft;

import java.lang.invoke.VarHandle;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * After a failure or a cancel, finds the blocked tasks that can never run, and makes them done at
 * once. It takes only a task that it sees blocked <em>after</em> it has seen why that task is
 * doomed, so whoever unblocks the task sees the same, and starting a task needs no atomic.
 */
final class Sweeper {
  /** Sweeps may take up one part in so many of a busy thread's time. */
  private static final int SHARE = 10;

  private final Engine engine;
  private final AtomicBoolean wanted = new AtomicBoolean();

  /** Set before the first failure or cancel shows. Until then no task needs a second look. */
  private volatile boolean troubled;

  private volatile long due = System.nanoTime();

  Sweeper(Engine engine) {
    this.engine = engine;
  }

  void expectTrouble() {
    if (!troubled) {
      troubled = true;
    }
  }

  /** Asks for a sweep by the next thread that is idle. */
  void request() {
    if (!wanted.get()) {
      wanted.set(true);
      engine.sleepers.signal();
    }
  }

  boolean isWanted() {
    return wanted.get();
  }

  /** Returns whether it swept. */
  boolean sweepIfWanted(Seat seat) {
    if (!wanted.get() || !wanted.compareAndSet(true, false)) {
      return false;
    }
    for (FrameState frame : engine.frames.inUse()) {
      sweepTasks(frame, seat);
    }
    return true;
  }

  /** For a thread that has other work. Each skipped task asks for a sweep, so they are rationed. */
  void sweepIfDue(Seat seat) {
    if (wanted.get()) {
      long start = System.nanoTime();
      if (start - due >= 0 && sweepIfWanted(seat)) {
        long end = System.nanoTime();
        due = end + (end - start) * SHARE;
      }
    }
  }

  /** Does at once what a frame's cancel calls for. */
  void sweep(FrameState frame, Seat seat) {
    purgeQueues(seat, false);
    sweepTasks(frame, seat);
  }

  void purgeQueues(Seat seat, boolean abandoned) {
    for (SharedQueue queue : engine.queues.all) {
      queue.purge(seat.flow, abandoned);
    }
  }

  /** Whether a task that waits for a dependency should be done already. */
  boolean isDue(Node node) {
    if (!troubled || node.done()) {
      return false;
    }
    boolean cancelled = node.cancelled();
    boolean failed = node.failure() != null;
    boolean blocked = false;
    boolean undecided = false;
    for (int i = 0; i < 3; i++) {
      int dependency = node.dependency(i);
      if (dependency != 0) {
        // Acquire: pairs with the fence in Joins.setDependencies, so the word is no earlier task's.
        VarHandle.acquireFence();
        int word = engine.nodes.get(dependency >>> 1).word;
        blocked |= word >= 0;
        undecided |= !Node.isDone(word);
        failed |= (dependency & Node.SOFT) == 0 && Node.isDone(word) && word != Node.SUCCEEDED;
      }
    }
    return blocked && (cancelled || (failed && !(undecided && node.is(Node.GATE))));
  }

  private void sweepTasks(FrameState frame, Seat seat) {
    if (frame.lifetime.tryBusy()) {
      try {
        Set<Resource> purged = Collections.newSetFromMap(new IdentityHashMap<>(2));
        Set<Node> haunted = Collections.newSetFromMap(new IdentityHashMap<>(2));
        frame.arena.forEachLive(
            node -> {
              sweepTask(node, seat, purged);
              addOutsideWaits(node, haunted);
            });
        haunted.forEach(seat.flow::relinkWaiters);
      } finally {
        frame.lifetime.dropBusy();
      }
    }
  }

  /** Adds what a ghost waits for but need not. */
  private void addOutsideWaits(Node node, Set<Node> to) {
    for (int i = 0; i < 3 && node.done(); i++) {
      int dependency = node.dependency(i);
      Node other = dependency == 0 ? null : engine.nodes.get(dependency >>> 1);
      if (other != null && node.isOutsideWait(dependency, other)) {
        to.add(other);
      }
    }
  }

  /** Whether it is a join that holds further dependencies of a task that was skipped. */
  private boolean servesAGhost(Node node) {
    return node.is(Node.JOIN)
        && node.is(Node.HIDDEN)
        && !node.is(Node.GATE)
        && !node.done()
        && engine.nodes.get(node.origin).done();
  }

  private void sweepTask(Node node, Seat seat, Set<Resource> purged) {
    Pausable fiber = node.pausable();
    if (isDue(node) || servesAGhost(node)) {
      seat.flow.skipEarly(node);
    } else if (fiber != null && node.cancelled()) {
      fiber.poke(seat);
    } else if (node.is(Node.HOLDER) && node.cancelled()) {
      Resource lock = node.holding().awaitedLock();
      if (lock != null && purged.add(lock)) {
        IntList dropped = new IntList(0);
        lock.extract(id -> engine.nodes.get(id).cancelled(), dropped::add);
        for (int i = 0; i < dropped.size(); i++) {
          seat.flow.drop(engine.nodes.get(dropped.get(i)));
        }
      }
    }
  }
}
