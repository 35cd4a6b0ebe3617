package weft.internal.run;

import java.util.ArrayList;
import java.util.List;
import weft.internal.util.Payloads;
import weft.internal.util.WeakPools;
import weft.spi.PayloadType;
import weft.spi.Pooled;

/** The empty scratch objects of one type that one thread has. */
public final class ScratchPool extends WeakPools.OfType {
  /**
   * Fibers take on one thread and give back on another, so a pool could otherwise grow for ever.
   */
  private static final int LIMIT = 64;

  private final List<Object> free = new ArrayList<>(4);

  ScratchPool(Pooled type) {
    super(type);
  }

  Object take() {
    return free.isEmpty()
        ? Payloads.construct((PayloadType<?>) type)
        : free.remove(free.size() - 1);
  }

  /** An object whose reset throws is dropped. */
  void giveBack(Object used) {
    Payloads.reset((PayloadType<?>) type, used);
    if (free.size() < LIMIT) {
      free.add(used);
    }
  }
}
