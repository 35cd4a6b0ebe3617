package weft;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;
import weft.Uses.Role;
import weft.spi.FutureType;
import weft.spi.Target;

/** The {@link Launch} half of a {@link Draft}: the options, gathered until the push. */
abstract class Options extends Target implements Launch {
  static final int UNSET = -1;

  // Keeps what a push writes off the cache line of whatever was allocated before.
  @SuppressWarnings("unused")
  private long p0, p1, p2, p3, p4, p5, p6, p7;

  final Engine engine;
  final NodeTable nodes;

  /** The lane that it came from; null for {@link Scheduler#detached}, which has no scope. */
  final @Nullable Lane home;

  /** Whether a push may take the short way; and the frame whose tasks then need no check. */
  final boolean takesShortWay;

  private final @Nullable FrameState trusted;

  /** The first three tasks of the scope's frame to start after, or 0; and any others. */
  int quick0;

  int quick1;
  int quick2;
  final IntList after;

  /** All else that the push names. */
  final Uses uses;

  Destination destination = Destination.CHILD;

  /** The number of the scope, or 0 if there is none. */
  int scopeId;

  /** The {@link Seat#current} of the scope's body. */
  int current;

  /** Whether it is unspent, its scope has a short way, and it has only quick dependencies. */
  boolean plain;

  int queue = UNSET;
  int batch = UNSET;
  boolean always;
  boolean spent = true;

  Options(Engine engine, @Nullable Lane home) {
    this.engine = engine;
    nodes = engine.nodes;
    takesShortWay = engine.plainPushes && home != null;
    trusted = home == null || engine.checks ? null : home.frame;
    this.home = home;
    boolean pooled = home != null && home.frame.arena.pooled && !engine.checks;
    after = new IntList(pooled ? 32 : 0);
    uses = new Uses(pooled ? 8 : 0);
  }

  abstract Draft self();

  /** The calling thread's lane in the scope's frame. Refuses a launch that cannot be used now. */
  final Lane usableLane(Object action) {
    FrameState frame = requireNonNull(home).frame;
    if (frame.isClosed()) {
      throw Refusals.closed(action, "a Launch", frame);
    }
    checkUnspent(action);
    return engine.nodes.get(scopeId).lane(action);
  }

  final void checkUnspent(Object action) {
    if (spent) {
      throw Refusals.reusedLaunch(action);
    }
  }

  /** Called for each option that the short way does not know. */
  private void checkOption() {
    checkUnspent("an option");
    plain = false;
  }

  /** Forgets the options, and all that is the user's. */
  final void clearOptions() {
    quick0 = 0;
    quick1 = 0;
    quick2 = 0;
    spend();
    after.truncate(0);
    uses.clear();
    queue = UNSET;
    batch = UNSET;
    always = false;
    if (destination != Destination.CHILD) {
      destination = Destination.CHILD;
    }
  }

  final void spend() {
    plain = false;
    spent = true;
  }

  /** Adds the quick dependencies to the others. */
  final void gatherQuick() {
    if (quick0 != 0) {
      after.add(quick0);
    }
    if (quick1 != 0) {
      after.add(quick1);
    }
    if (quick2 != 0) {
      after.add(quick2);
    }
  }

  final Uses.Use addUse(Role role, @Nullable Object subject, boolean parameter) {
    plain = false;
    return uses.add(role, subject, parameter);
  }

  /** Whether {@link #inherit} would find anything in it. */
  final boolean hasInheritance() {
    return always || after.size() > 0 || uses.has(Role.AFTER);
  }

  /** Takes over the options of a graph that each of its tasks shares. */
  final void inherit(Options graph) {
    always = graph.always;
    for (int i = 0; i < graph.after.size(); i++) {
      after.add(graph.after.get(i));
    }
    for (int i = 0; i < graph.uses.size(); i++) {
      if (graph.uses.get(i).role == Role.AFTER) {
        uses.add(Role.AFTER, graph.uses.get(i).subject, false);
      }
    }
  }

  final Draft to(Destination destination) {
    this.destination = destination;
    plain = false;
    return self();
  }

  /** Whether it is a task that needs no check. */
  final boolean trusts(Dependency dependency) {
    return dependency instanceof Node task && task.block.frame == trusted;
  }

  static int edgeTo(Dependency task) {
    return ((Node) task).id << 1;
  }

  @Override
  public final Draft after(Dependency a) {
    if (!plain || quick2 != 0 || !trusts(a)) {
      addDependency(a);
    } else if (quick0 == 0) {
      quick0 = edgeTo(a);
    } else if (quick1 == 0) {
      quick1 = edgeTo(a);
    } else {
      quick2 = edgeTo(a);
    }
    return self();
  }

  private void addDependency(Dependency a) {
    checkUnspent("an option");
    if (trusts(a) && destination == Destination.CHILD) {
      plain = false;
      after.add(edgeTo(a));
    } else if (!(a instanceof Done)) {
      Object subject = Access.subject(requireNonNull(a, Refusals.NULL_DEPENDENCY));
      // The push checks all this again, but the stack trace should show the call that was wrong.
      FrameState frame = Access.frameOf(subject);
      if (frame.engine != engine
          || frame.isClosed()
          || (subject == frame.root && !frame.root.hasEndedScope())) {
        Access.checkUse(engine, engine.seats.running(), subject, "after(...)");
        Access.checkWait(null, subject, "after(...)", false);
      }
      addUse(Role.AFTER, subject, false);
    }
  }

  @Override
  public final Draft after(Dependency a, Dependency b) {
    return after(a).after(b);
  }

  @Override
  public final Draft after(Dependency a, Dependency b, Dependency c) {
    return after(a).after(b).after(c);
  }

  @Override
  public final Draft after(Dependency[] all) {
    checkUnspent("an option");
    for (Dependency dependency : all) {
      after(dependency);
    }
    return self();
  }

  @Override
  public final Draft after(Collection<? extends Dependency> all) {
    checkUnspent("an option");
    if (all instanceof RandomAccess && all instanceof List<? extends Dependency> list) {
      // With no iterator, which would be garbage.
      for (int i = 0; i < list.size(); i++) {
        after(list.get(i));
      }
    } else {
      for (Dependency dependency : all) {
        after(dependency);
      }
    }
    return self();
  }

  @Override
  public final Draft signal(TaskFuture<?> future) {
    return use(Role.SIGNAL, requireNonNull(future, "future").state);
  }

  @Override
  public final Draft reads(Object resource) {
    return use(Role.READ_RESOURCE, requireNonNull(resource, "resource"));
  }

  @Override
  public final Draft writes(Object resource) {
    return use(Role.WRITE_RESOURCE, requireNonNull(resource, "resource"));
  }

  private Draft use(Role role, Object subject) {
    checkOption();
    uses.add(role, subject, false);
    return self();
  }

  @Override
  public final Draft on(String name) {
    checkOption();
    queue = engine.queues.named(name).index;
    return self();
  }

  @Override
  public final Draft batch(int size) {
    checkOption();
    if (size < 0) {
      throw new IllegalArgumentException(
          "batch is " + size + ": pass a positive size, or 0 for an adaptive one");
    }
    batch = size;
    return self();
  }

  @Override
  public final Draft always() {
    checkOption();
    always = true;
    return self();
  }

  @Override
  protected final <F extends TaskFuture<?>> F newFuture(FutureType<?, F> type) {
    throw notAScope();
  }

  @Override
  protected final <F extends TaskFuture<?>> F newFuture(
      FutureType<?, F> type, @Nullable Object value) {
    throw notAScope();
  }

  @Override
  protected final <F extends TaskFuture<?>> F newUnboxedFuture(FutureType<?, F> type, long bits) {
    throw notAScope();
  }

  private static AssertionError notAScope() {
    return new AssertionError("only a Scope creates futures");
  }
}
