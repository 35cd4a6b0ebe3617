package weft.internal.push;

import java.lang.ref.ReferenceQueue;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import weft.internal.task.FutureState;

/**
 * Tells {@link When}s that their stages have ended. A callback cannot be taken off a stage again,
 * so each stage gets only one, however many frames wait for it, and an ended when leaves nothing
 * there.
 */
final class Stages {
  /** Learns of each when whose future has been collected. */
  final ReferenceQueue<FutureState> forgotten = new ReferenceQueue<>();

  private final Map<CompletionStage<?>, Listeners> pending = new WeakHashMap<>();

  /** The whens that wait for one stage. It must not refer to the stage. */
  static final class Listeners {
    /** Null once the stage has ended. */
    private @Nullable Set<When> whens = new LinkedHashSet<>(2);

    private synchronized boolean add(When when) {
      return whens != null && whens.add(when);
    }

    synchronized void remove(When when) {
      if (whens != null) {
        whens.remove(when);
      }
    }

    private void complete(@Nullable Object value, @Nullable Throwable thrown) {
      Set<When> all;
      synchronized (this) {
        all = whens;
        whens = null;
      }
      if (all != null) {
        all.forEach(when -> when.complete(value, thrown));
      }
    }
  }

  /** Returns where the when can stop listening. It may have been completed by then. */
  Listeners listen(CompletionStage<?> stage, When when) {
    Listeners listeners;
    synchronized (this) {
      listeners = pending.get(stage);
      if (listeners != null && listeners.add(when)) {
        return listeners;
      }
      listeners = new Listeners();
      listeners.add(when);
      pending.put(stage, listeners);
    }
    try {
      CompletionStage<?> unused = stage.whenComplete(listeners::complete);
    } catch (RuntimeException | Error refused) {
      listeners.complete(null, refused);
      throw refused;
    }
    return listeners;
  }
}
