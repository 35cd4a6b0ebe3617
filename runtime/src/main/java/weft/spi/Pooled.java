package weft.spi;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A type whose instances the runtime pools. The type keeps its pools alive and a scheduler sees
 * them only weakly, so they go with the user's class loader.
 */
public abstract sealed class Pooled permits FutureType, PayloadType {
  private static final AtomicInteger NEXT_INDEX = new AtomicInteger();

  private final int index = NEXT_INDEX.getAndIncrement();
  private final Set<Object> pools = Collections.newSetFromMap(new IdentityHashMap<>(4));

  Pooled() {}

  /** {@return a small number that no other type has} */
  public final int index() {
    return index;
  }

  /**
   * Keeps a pool alive for as long as this type is.
   *
   * @param pool the pool
   */
  public final synchronized void anchor(Object pool) {
    pools.add(pool);
  }

  /**
   * Lets go of a pool.
   *
   * @param pool the pool
   */
  public final synchronized void unanchor(Object pool) {
    pools.remove(pool);
  }
}
