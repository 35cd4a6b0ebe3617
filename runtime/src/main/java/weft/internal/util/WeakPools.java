package weft.internal.util;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import weft.spi.Pooled;

/**
 * A pool for each generated type. The type keeps its pool alive and this sees it weakly, so a pool
 * never pins a class loader.
 */
public final class WeakPools<P extends WeakPools.OfType> {
  private final Function<Pooled, P> constructor;
  private final List<Link<P>> all = new ArrayList<>();
  private volatile @Nullable Link<?>[] byType = new Link<?>[0];

  public WeakPools(Function<Pooled, P> constructor) {
    this.constructor = constructor;
  }

  public P of(Pooled type) {
    P pool = find(type);
    return pool != null ? pool : add(type);
  }

  @SuppressWarnings("unchecked") // Only add() stores links.
  private @Nullable P find(Pooled type) {
    @Nullable Link<?>[] links = byType;
    Link<?> link = type.index() < links.length ? links[type.index()] : null;
    return link == null ? null : (P) link.get();
  }

  private synchronized P add(Pooled type) {
    P pool = find(type);
    if (pool == null) {
      pool = constructor.apply(type);
      type.anchor(pool);
      all.removeIf(link -> link.get() == null);
      Link<P> link = new Link<>(pool);
      all.add(link);
      @Nullable Link<?>[] links = Arrays.copyOf(byType, Math.max(byType.length, type.index() + 1));
      links[type.index()] = link;
      byType = links;
    }
    return pool;
  }

  /** This and {@link #at} are for when no thread takes from the pools. */
  public int count() {
    return all.size();
  }

  public @Nullable P at(int index) {
    return all.get(index).get();
  }

  public synchronized void forEach(Consumer<P> visitor) {
    for (Link<P> link : all) {
      P pool = link.get();
      if (pool != null) {
        visitor.accept(pool);
      }
    }
  }

  public synchronized void discard() {
    forEach(pool -> pool.type.unanchor(pool));
    all.clear();
    byType = new Link<?>[0];
  }

  /** The pool of one type. */
  public abstract static class OfType {
    protected final Pooled type;

    protected OfType(Pooled type) {
      this.type = type;
    }
  }

  private static final class Link<P> extends WeakReference<P> {
    Link(P pool) {
      super(pool);
    }
  }
}
