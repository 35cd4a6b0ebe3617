package weft;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A stage as a future. It is a frame of its own with no tasks, so it delays only what waits for it.
 *
 * <p>A stage may never complete, so a when also ends once nobody can use it any more: when the
 * frame that made it is closed or, as a detached frame never is, when its future has been
 * collected.
 */
final class When {
  private final FrameState frame;
  private final Watch watch;

  private When(FrameState frame, FutureState future) {
    this.frame = frame;
    watch = new Watch(future, frame.engine.forgottenWhens);
    watch.pending.set(this);
  }

  static <T extends @Nullable Object> TaskFuture<T> of(Node scope, CompletionStage<T> stage) {
    FrameState maker = scope.frame();
    endForgotten(maker.engine.forgottenWhens);
    FrameState frame = maker.engine.frames.detached(FrameState.Kind.WHEN);
    frame.maker = maker;
    Signal<T> result = new Signal<>();
    result.state.open(Signal.WHEN, frame.root, frame);
    result.state.bind(frame.root, "when");
    When when = new When(frame, result.state);
    frame.whens.add(when);
    maker.whens.add(when);
    if (maker.cancelled || frame.cancelled) {
      when.cancel();
    }
    CompletionStage<T> unused = stage.whenComplete(when::complete);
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

  private void complete(@Nullable Object value, @Nullable Throwable thrown) {
    if (claimEnd()) {
      FutureState future = watch.get();
      if (thrown != null) {
        Throwable cause = thrown instanceof CompletionException ? thrown.getCause() : null;
        frame.root.failing().set(frame.root, cause != null ? cause : thrown, 0);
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
      frame.root.failing();
      end();
    }
  }

  /** Returns true to one caller, which must call {@link #end}. */
  private boolean claimEnd() {
    return watch.pending.compareAndSet(this, null);
  }

  private void end() {
    Seats seats = frame.engine.seats;
    Seat seat = seats.enter();
    try {
      frame.endPushes(seat);
    } finally {
      seats.leave(seat);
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
      for (When when : copy()) {
        when.cancel();
      }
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
      return known == null ? List.of() : List.copyOf(known);
    }
  }
}
