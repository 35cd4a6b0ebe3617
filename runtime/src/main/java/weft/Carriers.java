package weft;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/**
 * Gives each fiber a {@link Carrier}: a new virtual thread from Java 21, else a pooled platform
 * thread.
 */
final class Carriers implements Pausable.Starter {
  private static final int PLATFORM_LIMIT = 4096;
  private static final int VIRTUAL_LIMIT = 1_000_000;
  private static final int MOST_IDLE = 64;

  private final Threads threads;
  private final Deque<Carrier> idle = new ArrayDeque<>();
  private int underWay;
  private long started;
  private boolean closed;

  Carriers(Threads threads) {
    this.threads = threads;
  }

  /** Looked up on first use, and by name, as Weft is compiled for Java 17. */
  private static final class Virtual {
    static final @Nullable ThreadFactory FACTORY =
        Runtime.version().feature() >= 21 ? find() : null;

    private static ThreadFactory find() {
      try {
        MethodHandles.Lookup lookup = MethodHandles.publicLookup();
        Class<?> type = Class.forName("java.lang.Thread$Builder$OfVirtual");
        MethodHandle create =
            lookup.findStatic(Thread.class, "ofVirtual", MethodType.methodType(type));
        MethodHandle inherit =
            lookup.findVirtual(
                type, "inheritInheritableThreadLocals", MethodType.methodType(type, boolean.class));
        MethodHandle factory =
            lookup.findVirtual(type, "factory", MethodType.methodType(ThreadFactory.class));
        return (ThreadFactory) factory.invoke(inherit.invoke(create.invoke(), false));
      } catch (Throwable e) {
        throw new LinkageError("virtual threads", e);
      }
    }
  }

  boolean reuses() {
    return Virtual.FACTORY == null;
  }

  @Override
  public synchronized Pausable start(Node node, Seat seat) {
    int limit = reuses() ? PLATFORM_LIMIT : VIRTUAL_LIMIT;
    if (underWay == limit) {
      throw Refusals.tooManyFibers(node, limit);
    }
    FiberRun fiber = new FiberRun(node, seat, this, idle.isEmpty() ? newCarrier() : idle.pop());
    underWay++;
    return fiber;
  }

  private Carrier newCarrier() {
    ThreadFactory virtual = Virtual.FACTORY;
    Carrier carrier = new Carrier(this, virtual != null);
    String name = "weft-fiber-" + ++started;
    if (virtual == null) {
      Thread thread = threads.create(name, carrier::serve);
      carrier.setThread(thread);
      threads.start(thread);
    } else {
      Thread thread = virtual.newThread(carrier::serve);
      thread.setName(name);
      thread.setContextClassLoader(threads.loader);
      carrier.setThread(thread);
      thread.start();
    }
    return carrier;
  }

  /** Called once its fiber has ended. */
  synchronized void giveBack(Carrier carrier) {
    underWay--;
    if (reuses() && !closed && idle.size() < MOST_IDLE) {
      idle.push(carrier);
    } else if (reuses()) {
      carrier.dismiss();
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    idle.forEach(Carrier::dismiss);
    idle.clear();
  }
}
