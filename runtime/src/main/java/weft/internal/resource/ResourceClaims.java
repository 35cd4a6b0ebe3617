package weft.internal.resource;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.internal.task.Claims;
import weft.internal.task.Dispatcher;
import weft.internal.task.Flags;
import weft.internal.task.FrameKind;
import weft.internal.task.Pausable;
import weft.internal.task.PlanValues;
import weft.internal.task.Task;

/**
 * The resources of one task. It takes all of them when it starts, or none. Tasks below it take an
 * inner lock of each, and those that conflict with it first wait until its body has returned or
 * paused.
 */
public final class ResourceClaims implements Claims {
  /** With more claims than this, a map finds one sooner than a search does. */
  private static final int FEW = 8;

  private static final Claim[] NO_CLAIMS = {};

  private final ResourceLocks locks;

  /** For a task of a plan: where its resources are, which changes with each push. */
  private final @Nullable PlanValues plan;

  private Claim[] claims = NO_CLAIMS;
  int count;

  /** That of the nearest holder above. */
  @Nullable ResourceClaims outer;

  /** Whether push order keeps it apart from all of the frames' own tasks. */
  private boolean ordered;

  /** Its task, that task's queue, and whether it is detached. Set while it has or wants locks. */
  int holder;

  int queue;
  boolean detached;
  private boolean countedAsOutsider;
  private boolean acquired;

  /** While it waits for a lock. The arbiter's monitor guards these. */
  long ticket;

  @Nullable Claim awaited;
  @Nullable Line line;
  @Nullable ResourceClaims previousInLine;
  @Nullable ResourceClaims nextInLine;
  boolean startsPromptly;

  /** Whether it is detached and waits for a detached holder, or behind a task that is stalled. */
  boolean stalled;

  /** Whether it has been called, and found a lock taken again. */
  boolean overtaken;

  /** This object's monitor guards the rest. These two are built when they are first needed. */
  private @Nullable IdentityHashMap<Object, Claim> byResource;

  private @Nullable IdentityHashMap<Object, Object> locals;

  private boolean yielded;
  private int conflictingBelow;
  private int ranges;

  /** The tasks below that wait for the body, linked through {@link Task#next}. */
  private int firstBlocked;

  private int lastBlocked;

  public ResourceClaims(ResourceLocks locks, int capacity, @Nullable PlanValues plan) {
    this.locks = locks;
    this.plan = plan;
    grow(capacity);
  }

  /** Empties it, and lets go of all that is the user's. */
  public void clear() {
    for (int i = 0; i < count; i++) {
      claims[i].resource = null;
    }
    count = 0;
    leaveScope();
  }

  /** Forgets what {@link #place} and its task's body have told it. */
  public void leaveScope() {
    for (int i = 0; outer != null && i < claims.length; i++) {
      claims[i].holderAbove = null;
      claims[i].conflictsAbove = false;
    }
    outer = null;
    if (byResource != null && !byResource.isEmpty()) {
      byResource.clear();
    }
    if (locals != null && !locals.isEmpty()) {
      locals.clear();
    }
  }

  /** Adds a resource that it does not have yet. */
  public void add(Object resource, boolean write) {
    addClaim(write).resource = resource;
  }

  /** Likewise, for one of a plan's resources. */
  public void addPlanned(int resource, boolean write) {
    addClaim(write).planned = (char) resource;
  }

  private Claim addClaim(boolean write) {
    if (count == claims.length) {
      grow(count * 2 + 1);
    }
    Claim claim = claims[count++];
    claim.write = write;
    return claim;
  }

  /** Turns a claim into one for writing. */
  public void upgrade(int index) {
    claims[index].write = true;
  }

  public int count() {
    return count;
  }

  public Object resource(int index) {
    return requireNonNull(
        plan != null ? plan.resources[claims[index].planned] : claims[index].resource);
  }

  public boolean writes(int index) {
    return claims[index].write;
  }

  /** Says, once it has all its resources, where its task is pushed. */
  public void place(boolean inFramesOrder, @Nullable ResourceClaims nearestHolder) {
    ordered = inFramesOrder;
    outer = nearestHolder;
    for (int i = 0; nearestHolder != null && i < count; i++) {
      findHolderAbove(claims[i], resource(i), nearestHolder);
    }
  }

  private void findHolderAbove(Claim claim, Object resource, ResourceClaims nearest) {
    ResourceClaims holderAbove = nearest;
    Claim held = holderAbove.claimOn(resource);
    // A local object is seldom one that a holder further up has, and then its lock exists.
    if (held == null && locks.table.isInUse(resource)) {
      while (held == null && holderAbove.outer != null) {
        holderAbove = holderAbove.outer;
        held = holderAbove.claimOn(resource);
      }
    }
    if (held != null) {
      claim.holderAbove = holderAbove;
      claim.conflictsAbove = claim.conflictsWith(held);
      if (claim.conflictsAbove) {
        holderAbove.addConflicting(1);
      }
    }
  }

  /** Whether a task below this holder may declare an object. */
  public synchronized boolean allows(Object resource, boolean write) {
    Claim claim = claimOn(resource);
    return (claim != null && (claim.write || !write))
        || (locals != null && locals.containsKey(resource));
  }

  public synchronized void declareLocal(Object resource) {
    if (locals == null) {
      locals = new IdentityHashMap<>(4);
    }
    locals.put(resource, resource);
  }

  private synchronized @Nullable Claim claimOn(Object resource) {
    if (count <= FEW) {
      for (int i = 0; i < count; i++) {
        if (resource(i) == resource) {
          return claims[i];
        }
      }
      return null;
    }
    if (byResource == null) {
      byResource = new IdentityHashMap<>();
    }
    for (int i = byResource.size(); i < count; i++) {
      byResource.put(resource(i), claims[i]);
    }
    return byResource.get(resource);
  }

  /** The number of its task, once that has started. */
  public int holder() {
    return holder;
  }

  Claim claim(int index) {
    return claims[index];
  }

  Claim awaited() {
    return requireNonNull(awaited);
  }

  /** Readies it for locks. */
  void bind(Task task) {
    holder = task.id;
    queue = task.queueIndex();
    detached = task.frame().kind == FrameKind.DETACHED;
    for (int i = 0; plan != null && i < count; i++) {
      claims[i].resource = resource(i);
    }
  }

  void unbind() {
    for (int i = 0; plan != null && i < count; i++) {
      claims[i].resource = null;
    }
  }

  @Override
  public boolean tryAcquire(Task task, Dispatcher dispatcher) {
    boolean endsWithBody = !task.is(Flags.LOOP | Flags.SCOPE | Flags.FIBER);
    return (ordered && endsWithBody && ticket == 0 && locks.tryEnterSlot(this, task, dispatcher))
        || tryLock(task, dispatcher);
  }

  private boolean tryLock(Task task, Dispatcher dispatcher) {
    for (int i = 0; outer != null && i < count; i++) {
      ResourceClaims holderAbove = conflictingHolder(i);
      if (holderAbove != null && holderAbove.block(task)) {
        return false;
      }
    }
    bind(task);
    if (!ordered && !countedAsOutsider) {
      countedAsOutsider = true;
      if (locks.countOutsider(this, 1)) {
        locks.inflateSlots();
      }
    }
    if (!locks.acquire(this, task, dispatcher)) {
      return false;
    }
    acquired = true;
    yielded = false;
    return true;
  }

  @Override
  public void release(Task task, Dispatcher dispatcher) {
    if (dispatcher.holderSlot().holds(task.id)) {
      locks.leaveSlot(this, dispatcher);
      return;
    }
    if (acquired) {
      acquired = false;
      locks.releaseFirst(count, this, dispatcher);
    } else if (ticket != 0) {
      locks.abandon(this, true, dispatcher);
    }
    if (countedAsOutsider) {
      countedAsOutsider = false;
      locks.countOutsider(this, -1);
    }
    unbind();
  }

  @Override
  public boolean leaveLine(Dispatcher dispatcher) {
    return locks.abandon(this, false, dispatcher);
  }

  /** The tasks that hold the resource that this one is in line for. */
  public List<Task> awaitedHolders() {
    return locks.holdersAwaitedBy(this);
  }

  /** A hint, for a description. */
  public boolean isInLine() {
    Line its = line;
    return its != null && its.called != this;
  }

  private @Nullable ResourceClaims conflictingHolder(int index) {
    return claims[index].conflictsAbove ? claims[index].holderAbove : null;
  }

  /** The holder above whose body it waits for, or null. */
  public @Nullable Task awaitedHolderAbove() {
    for (int i = 0; i < count; i++) {
      ResourceClaims holderAbove = conflictingHolder(i);
      if (holderAbove != null && !holderAbove.hasYielded()) {
        return locks.tasks.get(holderAbove.holder);
      }
    }
    return null;
  }

  /** Keeps a task below until the body has returned or paused. Returns false if it has. */
  private synchronized boolean block(Task task) {
    if (!yielded) {
      task.next = 0;
      if (firstBlocked == 0) {
        firstBlocked = task.id;
      } else {
        locks.tasks.get(lastBlocked).next = task.id;
      }
      lastBlocked = task.id;
    }
    return !yielded;
  }

  @Override
  public void yieldToChildren(Dispatcher dispatcher) {
    int id;
    synchronized (this) {
      yielded = true;
      id = firstBlocked;
      firstBlocked = 0;
    }
    while (id != 0) {
      Task task = locks.tasks.get(id);
      id = task.next;
      dispatcher.ready(task);
    }
  }

  private synchronized boolean hasYielded() {
    return yielded;
  }

  /** Takes the resources back for a paused body, unless a conflicting task is unfinished. */
  public synchronized boolean takeBack() {
    yielded &= conflictingBelow != 0;
    return conflictingBelow == 0;
  }

  public boolean hasConflictingChildren() {
    return addConflicting(0) > 0;
  }

  private synchronized int addConflicting(int change) {
    conflictingBelow += change;
    return conflictingBelow;
  }

  @Override
  public void done(Dispatcher dispatcher) {
    for (int i = 0; outer != null && i < count; i++) {
      ResourceClaims holderAbove = conflictingHolder(i);
      if (holderAbove != null && holderAbove.addConflicting(-1) == 0) {
        Pausable paused = locks.tasks.get(holderAbove.holder).pausable();
        if (paused != null) {
          paused.recheck(dispatcher);
        }
      }
    }
  }

  @Override
  public synchronized int addRanges(int change) {
    ranges += change;
    return ranges;
  }

  private void grow(int capacity) {
    Claim[] grown = Arrays.copyOf(claims, capacity);
    for (int i = claims.length; i < capacity; i++) {
      grown[i] = new Claim(this);
    }
    claims = grown;
  }
}
