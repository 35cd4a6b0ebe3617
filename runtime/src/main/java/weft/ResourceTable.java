package weft;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import weft.Uses.Role;
import weft.Uses.Use;

/**
 * Finds the {@link Resource} of an object, and orders the tasks that one scope pushes for it. Its
 * monitor is taken to push such a task and to release its frame; never to start or finish one.
 */
final class ResourceTable {
  /** The view of all that is below no holder, and of the order of all frames' own tasks. */
  private static final long GLOBAL = 0;

  /** Other views are a task's number, with one of these or the order of a {@link Destination}. */
  private static final int INNER = 6;

  private static final int LOCAL = 7;
  private static final int CAPACITY = 64;

  final NodeTable nodes;
  private volatile Resource[] all = {};
  private int[] buckets = {};
  private int free = -1;
  private int size;

  ResourceTable(NodeTable nodes) {
    this.nodes = nodes;
  }

  /** What one frame has of the table. */
  static final class Used {
    private static final Holding[] NO_HOLDINGS = {};

    private final IntRing resources = new IntRing(1);
    private final AtomicInteger taken = new AtomicInteger();
    private volatile Holding[] holdings = NO_HOLDINGS;

    Holding newHolding(Node task, @Nullable Holding outer) {
      int index = taken.getAndIncrement();
      Holding[] known = holdings;
      Holding holding =
          index < known.length ? known[index] : grow(task.frame().engine.resources, index);
      holding.open(task.id, outer);
      return holding;
    }

    /** For a frame that is not used again, but that its user may keep. */
    void discard() {
      holdings = NO_HOLDINGS;
    }

    private synchronized Holding grow(ResourceTable table, int index) {
      if (index >= holdings.length) {
        Holding[] grown = Arrays.copyOf(holdings, index + index / 2 + 1);
        for (int i = holdings.length; i < grown.length; i++) {
          grown[i] = new Holding(table);
        }
        holdings = grown;
      }
      return holdings[index];
    }
  }

  Resource get(int index) {
    return all[index];
  }

  /** Whether a task below a holder may declare an object. */
  boolean allows(Holding holding, Object object, boolean write) {
    int claim = holding.claimOn(object);
    if (claim >= 0 && (holding.writes(claim) || !write)) {
      return true;
    }
    synchronized (this) {
      long view = view(holding.holder, LOCAL);
      return find(object, view, hash(object, view)) != null;
    }
  }

  synchronized void declareLocal(Holding holding, Object object) {
    use(object, view(holding.holder, LOCAL), nodes.get(holding.holder).frame());
  }

  /** Fills in a task's claims, and adds to its draft the tasks that it comes after. */
  synchronized void declare(Draft draft, Node task, Holding holding) {
    for (int i = 0; i < draft.uses.size(); i++) {
      Use use = draft.uses.get(i);
      if (use.role.isResource()) {
        holding.add(claim(task.frame(), holding, use.subject(), use.role == Role.WRITE_RESOURCE));
      }
    }
    holding.normalise();
    Node scope = draft.destination == Destination.DETACHED ? null : draft.scope();
    for (int i = 0; i < holding.count(); i++) {
      Holding rival = holding.rival(i);
      if (rival != null) {
        rival.addConflicting(1);
      }
      if (scope != null) {
        Resource lock = holding.lock(i);
        Resource order =
            scope.is(Node.ROOT)
                ? lock
                : use(
                    requireNonNull(lock.object),
                    view(scope.id, draft.destination.order),
                    scope.frame());
        append(order, task, holding.writes(i), draft.after);
      }
    }
  }

  private int claim(FrameState frame, Holding holding, Object object, boolean write) {
    int mode = write ? Holding.WRITE : 0;
    for (Holding lender = holding.outer; lender != null; lender = lender.outer) {
      int held = lender.claimOn(object);
      if (held >= 0) {
        Resource inner = use(object, view(lender.holder, INNER), frame);
        inner.lender = lender;
        return inner.index << Holding.LOCK_SHIFT
            | mode
            | (write || lender.writes(held) ? Holding.CONFLICTS : 0);
      }
    }
    return use(object, GLOBAL, frame).index << Holding.LOCK_SHIFT | mode;
  }

  private void append(Resource order, Node task, boolean write, IntList after) {
    if (!write || order.readers.size() == 0) {
      follow(task, order.lastWriter, after);
    }
    if (write) {
      while (order.readers.size() > 0) {
        follow(task, order.readers.poll(), after);
      }
      order.lastWriter = task.id;
    } else {
      order.readers.add(task.id);
    }
  }

  private void follow(Node task, int earlier, IntList after) {
    int edge = earlier << 1 | Node.SOFT;
    if (earlier == 0 || (after.size() > 0 && after.get(after.size() - 1) == edge)) {
      return;
    }
    // Its frame cannot be recycled now: that would first take it out of here.
    Node other = nodes.get(earlier);
    if (other.frame() == task.frame()
        || (other.word >= 0 && task.frame().lifetime.borrow(other.frame()))) {
      after.add(edge);
    }
  }

  /** Forgets a frame's tasks, and the objects that no other frame uses. */
  void release(FrameState frame) {
    Used used = frame.resources;
    if (used.resources.size() > 0) {
      synchronized (this) {
        // Last first, so that the next frame gets each entry for the same job again.
        for (int i = used.resources.size() - 1; i >= 0; i--) {
          leave(get(used.resources.get(i)), frame);
        }
        used.resources.clear();
      }
      for (int i = used.taken.getAndSet(0) - 1; i >= 0; i--) {
        used.holdings[i].reset();
      }
    }
  }

  private void leave(Resource resource, FrameState frame) {
    if (--resource.users == 0) {
      remove(resource);
      return;
    }
    if (resource.lastWriter != 0 && nodes.get(resource.lastWriter).frame() == frame) {
      resource.lastWriter = 0;
    }
    for (int left = resource.readers.size(); left > 0; left--) {
      int reader = resource.readers.poll();
      if (nodes.get(reader).frame() != frame) {
        resource.readers.add(reader);
      }
    }
  }

  /** Gives back the memory of a table that is not in use. */
  synchronized void trim() {
    if (size == 0) {
      all = new Resource[0];
      buckets = new int[0];
      free = -1;
    }
  }

  private static long view(int task, int kind) {
    return (long) task << 3 | kind;
  }

  private static int hash(Object object, long view) {
    int mixed = (System.identityHashCode(object) + Long.hashCode(view) * 31) * 0x9E3779B9;
    return mixed ^ (mixed >>> 16);
  }

  private @Nullable Resource find(Object object, long view, int hash) {
    Resource[] known = all;
    int first = size == 0 ? -1 : buckets[hash & (buckets.length - 1)];
    for (int i = first; i >= 0; i = known[i].chain) {
      if (known[i].object == object && known[i].view == view) {
        return known[i];
      }
    }
    return null;
  }

  private Resource use(Object object, long view, FrameState frame) {
    int hash = hash(object, view);
    Resource resource = find(object, view, hash);
    if (resource == null) {
      if (free < 0) {
        grow();
      }
      resource = get(free);
      free = resource.chain;
      resource.object = object;
      resource.view = view;
      resource.hash = hash;
      insert(resource);
      size++;
    }
    if (resource.lastUser != frame.number) {
      frame.resources.resources.add(resource.index);
      resource.lastUser = frame.number;
      resource.users++;
    }
    return resource;
  }

  private void insert(Resource resource) {
    int bucket = resource.hash & (buckets.length - 1);
    resource.chain = buckets[bucket];
    buckets[bucket] = resource.index;
  }

  private void remove(Resource resource) {
    int bucket = resource.hash & (buckets.length - 1);
    if (buckets[bucket] == resource.index) {
      buckets[bucket] = resource.chain;
    } else {
      Resource before = get(buckets[bucket]);
      while (before.chain != resource.index) {
        before = get(before.chain);
      }
      before.chain = resource.chain;
    }
    resource.object = null;
    resource.lender = null;
    resource.lastUser = 0;
    resource.lastWriter = 0;
    resource.readers.clear();
    resource.chain = free;
    free = resource.index;
    size--;
  }

  /** Called only when every entry is in use. */
  private void grow() {
    Resource[] grown = Arrays.copyOf(all, Math.max(CAPACITY, size * 2));
    int[] wider = new int[grown.length];
    for (int i = size; i < grown.length; i++) {
      grown[i] = new Resource(i);
      grown[i].chain = i + 1 < grown.length ? i + 1 : -1;
    }
    Arrays.fill(wider, -1);
    buckets = wider;
    for (int i = 0; i < size; i++) {
      insert(grown[i]);
    }
    free = size;
    all = grown;
  }
}
