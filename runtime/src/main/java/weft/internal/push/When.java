package weft.internal.push;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import weft.TaskFuture;
import weft.internal.run.ThreadContext;
import weft.internal.run.ThreadContexts;
import weft.internal.task.Failures;
import weft.internal.task.FrameState;
import weft.internal.task.FutureState;
import weft.internal.task.VoidFuture;

/**
 * A stage as a future. It is a frame of its own with no tasks, so it delays only what waits for it.
 *
 * <p>A stage may never complete, so a when also ends once nobody can use it any more: when the
 * frame that made it is closed or, as a detached frame never is, when its future has been
 * collected.
 */
final class When {
  private final FrameState frame;
  private final ThreadContexts contexts;
  private final Watch watch;
  private volatile Stages.@Nullable Listeners listeners;

  private When(FrameState frame, FutureState future, Stages stages, ThreadContexts contexts) {
    this.frame = frame;
    this.contexts = contexts;
    watch = new Watch(future, stages.forgotten);
    watch.pending.set(this);
  }

  static <T extends @Nullable Object> TaskFuture<T> of(
      FrameState maker,
      Pending ofMaker,
      FrameState frame,
      Pending ofFrame,
      CompletionStage<T> stage,
      Stages stages,
      ThreadContexts contexts) {
    endForgotten(stages.forgotten);
    frame.maker = maker;
    VoidFuture<T> result = new VoidFuture<>();
    FutureState state = FutureState.of(result);
    state.open(VoidFuture.WHEN, frame.root, frame);
    state.bind(frame.root, "when");
    When when = new When(frame, state, stages, contexts);
    ofFrame.add(when);
    ofMaker.add(when);
    if (maker.cancelled || frame.cancelled) {
      when.cancel();
    }
    when.listeners = stages.listen(stage, when);
    if (when.watch.pending.get() == null) {
      when.stopListening();
    }
    return result;
  }

  private static void endForgotten(ReferenceQueue<FutureState> forgotten) {
    while (forgotten.poll() instanceof Watch watch) {
      When when = watch.pending.get();
      if (when != null) {
        when.cancelUnlessWanted();
      }
    }
  }

  void complete(@Nullable Object value, @Nullable Throwable thrown) {
    if (claimEnd()) {
      FutureState future = watch.get();
      if (thrown != null) {
        Throwable cause = thrown instanceof CompletionException ? thrown.getCause() : null;
        Failures.blame(frame.root.failing(), frame.root, cause != null ? cause : thrown);
      } else if (future != null) {
        future.set(value);
      }
      end();
    }
  }

  private void cancelUnlessWanted() {
    if (!frame.lifetime.isWanted()) {
      cancel();
    }
  }

  private void cancel() {
    if (claimEnd()) {
      stopListening();
      frame.root.failing();
      end();
    }
  }

  private void stopListening() {
    Stages.Listeners known = listeners;
    if (known != null) {
      known.remove(this);
    }
  }

  /** Returns true to one caller, which must call {@link #end}. */
  private boolean claimEnd() {
    return watch.pending.compareAndSet(this, null);
  }

  private void end() {
    ThreadContext context = contexts.enter();
    try {
      if (frame.endPushes()) {
        context.completer.finish(frame.root);
      }
    } finally {
      contexts.leave(context);
    }
  }

  /** May lie in the queue until the next when is made, so it lets go of one that has ended. */
  private static final class Watch extends WeakReference<FutureState> {
    final AtomicReference<@Nullable When> pending = new AtomicReference<>();

    Watch(FutureState future, ReferenceQueue<FutureState> queue) {
      super(future, queue);
    }
  }

  /** The whens that end with one frame's cancel: those that it made, or the one that it is. */
  static final class Pending {
    private volatile @Nullable List<When> whens;

    private synchronized void add(When when) {
      List<When> known = whens;
      if (known == null) {
        known = new ArrayList<>(2);
        whens = known;
      }
      known.add(when);
    }

    void cancel() {
      copy().forEach(When::cancel);
    }

    void close() {
      if (whens != null) {
        copy().forEach(when -> when.frame.closed = true);
      }
    }

    /** Ends those that are closed, and that nothing waits for. */
    void release() {
      if (whens != null) {
        List<When> all = copy();
        whens = null;
        for (When when : all) {
          if (when.frame.closed) {
            when.cancelUnlessWanted();
          }
        }
      }
    }

    private synchronized List<When> copy() {
      List<When> known = whens;
      return known == null ? Collections.emptyList() : new ArrayList<>(known);
    }
  }
}
