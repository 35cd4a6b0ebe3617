package weft.internal.run;

import java.util.IdentityHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import weft.internal.task.FrameState;
import weft.internal.task.Task;

/**
 * The frames that a thread of the user's waits for, however indirectly. Of background and detached
 * work it runs only theirs, as a long task would keep it from going on.
 */
final class WantedFrames {
  private final FrameWaits waits;
  private IdentityHashMap<FrameState, Task> indirect = new IdentityHashMap<>();

  /** The frame of the task that it waits for, and the frame in whose name it waits. */
  private @Nullable FrameState awaited;

  private @Nullable FrameState own;

  /** The version of the waits that {@link #indirect} was collected from, if it was. */
  private boolean collected;

  private int version;

  final Predicate<FrameState> contains = this::contains;
  final Predicate<FrameState> containsOrIsPooled =
      frame -> frame.kind.isPooled() || contains(frame);

  WantedFrames(FrameWaits waits) {
    this.waits = waits;
  }

  void begin(FrameState awaitedFrame, FrameState ownFrame) {
    awaited = awaitedFrame;
    own = ownFrame;
    if (!awaitedFrame.urgent) {
      waits.makeUrgent(awaitedFrame);
    }
  }

  void end() {
    awaited = null;
    own = null;
    collected = false;
    forget();
  }

  @Nullable FrameState awaited() {
    return awaited;
  }

  /** As of the last {@link #refresh}. */
  boolean contains(FrameState frame) {
    if (frame == awaited || frame == own) {
      return true;
    }
    Task reason = indirect.get(frame);
    // Another of that frame's tasks may still be waited for, which only a refresh can tell.
    collected &= reason == null || reason.isLive();
    return reason != null && reason.isLive();
  }

  /** Returns whether that may have added frames. */
  boolean refresh() {
    int now = waits.version();
    if (awaited == null || own == null || (collected && version == now)) {
      return false;
    }
    forget();
    collected = true;
    version = now;
    waits.collect(awaited, indirect);
    waits.collect(own, indirect);
    return true;
  }

  /** A map never shrinks, and clearing a big one each time would cost as much as filling it. */
  private void forget() {
    if (indirect.size() > 1024) {
      indirect = new IdentityHashMap<>();
    } else if (!indirect.isEmpty()) {
      indirect.clear();
    }
  }
}
