package weft.internal.task;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import weft.TaskFuture;
import weft.internal.util.Boxes;
import weft.internal.util.Payloads;
import weft.spi.FutureType;
import weft.spi.PayloadType;

/**
 * What a future knows. It has no counter of its own: {@link #writersDone} is a task that ends after
 * all its writers so far, and only the folding of merges can come later. Only the creating scope
 * changes the wiring, and only until it is sealed.
 */
public final class FutureState implements Awaitable {
  private static final AtomicIntegerFieldUpdater<FutureState> SEALED =
      AtomicIntegerFieldUpdater.newUpdater(FutureState.class, "sealed");
  private static final AtomicIntegerFieldUpdater<FutureState> PRESENT =
      AtomicIntegerFieldUpdater.newUpdater(FutureState.class, "present");

  /** Set as the class {@link TaskFuture} is initialised, and so before there is any future. */
  private static @Nullable Function<TaskFuture<?>, FutureState> getter;

  private @Nullable FutureType<?, ?> type;

  /** The scope that takes its writers. */
  private @Nullable Task scope;

  /** The frame that it comes from. */
  private @Nullable FrameState frame;

  public @Nullable Task writersDone;

  /** The last writer in place, or folding of a merge. */
  public @Nullable Task lastWriter;

  /** Whether a reader will find a payload with no need to build one. */
  public boolean written;

  /** For the creating scope, while it looks for a future that one push names twice. */
  public boolean marked;

  /** With checks on: when it was sealed, on its frame's clock. */
  public long sealedAt;

  /** The task that sealed it, if one did. */
  private @Nullable String sealedBy;

  /** These two are 0 or 1. */
  private volatile int sealed;

  private volatile int present;
  private boolean bornSealed;

  /** How to build the payload where the future's own class cannot. */
  private @Nullable PayloadType<?> adoptedType;

  private boolean unboxed;
  private @Nullable Object value;
  private long bits;

  /** The pooled payload, which is empty unless it is the value. */
  private @Nullable Object spare;

  private boolean spareInUse;
  private @Nullable List<Merge> merges;
  private int mergesUsed;

  /** The results of the batches of a parallel for that returns this. */
  private @Nullable PartialResults partials;

  /** Lets this package read the field of {@link TaskFuture} that its public API does not show. */
  public static void reachBy(Function<TaskFuture<?>, FutureState> stateOf) {
    getter = stateOf;
  }

  public static FutureState of(TaskFuture<?> future) {
    return requireNonNull(getter).apply(future);
  }

  public void open(FutureType<?, ?> type, Task scope, FrameState frame) {
    // A pooled future mostly gets the same ones again, and a store would pay the write barrier.
    if (this.type != type || this.scope != scope || this.frame != frame) {
      this.type = type;
      this.scope = scope;
      this.frame = frame;
    }
  }

  public Task scope() {
    if (scope == null) {
      throw Refusal.homelessFuture();
    }
    return scope;
  }

  @Override
  public FrameState frame() {
    if (frame == null) {
      throw Refusal.homelessFuture();
    }
    return frame;
  }

  @Override
  public @Nullable Task firstTask() {
    return writersDone;
  }

  /** The folding of its last merge, if no writer in place follows that. */
  @Override
  public @Nullable Task secondTask() {
    return mergesUsed > 0 && lastWriter != null && lastWriter.is(Flags.HIDDEN) ? lastWriter : null;
  }

  public boolean isSealed() {
    return sealed != 0;
  }

  public boolean isBornSealed() {
    return bornSealed;
  }

  public @Nullable String sealedBy() {
    return sealedBy;
  }

  /** Whether its writers are all known, for a thread that is not in the creating scope. */
  public boolean isSettled() {
    return isSealed() || scope().hasEndedScope();
  }

  /** Seals it if the caller is in the creating scope. */
  public void sealIfOwn(String by) {
    if (!isSealed() && scope().isCurrentScope()) {
      seal(by);
    }
  }

  private void seal(String by) {
    sealedBy = by;
    sealedAt = frame().config.checks() ? frame().clock.incrementAndGet() : 0;
    // Release: pairs with isSettled(), so that another thread sees all the writers.
    SEALED.lazySet(this, 1);
  }

  /** Makes it the future of one task's result. */
  public void bind(Task writer, String name) {
    writersDone = writer;
    written = true;
    bornSealed = true;
    seal(name);
  }

  public void set(@Nullable Object value) {
    this.value = value;
    // Release: pairs with payload(), for two readers of a future that nothing wrote.
    PRESENT.lazySet(this, 1);
  }

  public void setBits(long bits) {
    this.bits = bits;
    unboxed = true;
    // Release: as in set().
    PRESENT.lazySet(this, 1);
  }

  /** Takes the payload of a task's result, boxed only if that is. */
  public void setFrom(FutureState result) {
    result.ensurePresent();
    if (result.unboxed) {
      setBits(result.bits);
    } else {
      set(result.value);
    }
  }

  /** Where the batches of the loop that returns it put their results. */
  public PartialResults partials() {
    if (partials == null) {
      partials = new PartialResults();
    }
    return partials;
  }

  @Nullable PayloadType<?> ownPayloadType() {
    return requireNonNull(type).payload();
  }

  /** Whether a reader that can build payloads of that type would get one. */
  public boolean isReadable(@Nullable PayloadType<?> readers) {
    return written || readers != null || ownPayloadType() != null || type == VoidFuture.TYPE;
  }

  /** Remembers a stub's way to build the payload, if the future has none. */
  public void adoptType(@Nullable PayloadType<?> payloadType) {
    if (payloadType != null && ownPayloadType() == null) {
      synchronized (this) {
        adoptedType = payloadType;
      }
    }
  }

  /** The payload, built now if this is its first use. */
  public @Nullable Object payload() {
    ensurePresent();
    return unboxed ? Boxes.box(primitive(), bits) : value;
  }

  public long bits() {
    ensurePresent();
    return unboxed ? bits : Boxes.unbox(requireNonNull(value, "the future's payload is null"));
  }

  private Class<?> primitive() {
    return requireNonNull(requireNonNull(type).primitive());
  }

  private void ensurePresent() {
    if (present == 0) {
      build();
    }
  }

  private synchronized void build() {
    if (present != 0) {
      return;
    }
    PayloadType<?> own = ownPayloadType();
    if (partials != null && partials.isInUse()) {
      setBits(partials.reduce(primitive()));
    } else if (own != null && own.reset() != null) {
      if (spare == null) {
        spare = Payloads.construct(own);
      }
      spareInUse = true;
      set(spare);
    } else if (own != null || adoptedType != null) {
      set(Payloads.construct(own != null ? own : requireNonNull(adoptedType)));
    } else if (type == VoidFuture.TYPE) {
      set(null);
    } else {
      throw Refusal.unwritten("get()", this);
    }
  }

  /** The record for one more merging writer. Called in the creating scope. */
  public Merge nextMerge() {
    if (merges == null) {
      merges = new ArrayList<>();
    }
    if (mergesUsed == merges.size()) {
      merges.add(new Merge());
    }
    return merges.get(mergesUsed++);
  }

  /** For a {@code get} that comes after the last writer, but before the tasks that fold. */
  public void foldEarly() {
    for (int i = 0; i < mergesUsed; i++) {
      requireNonNull(merges).get(i).foldEarly();
    }
  }

  /** Readies it for a later frame. An object whose reset throws is dropped. */
  void reset() {
    Object used = spareInUse ? spare : null;
    writersDone = null;
    lastWriter = null;
    sealedBy = null;
    adoptedType = null;
    value = null;
    written = false;
    unboxed = false;
    spareInUse = false;
    bornSealed = false;
    // No fence: the frame's next use comes later, and each would wait for a cache miss.
    SEALED.lazySet(this, 0);
    PRESENT.lazySet(this, 0);
    for (int i = 0; i < mergesUsed; i++) {
      requireNonNull(merges).get(i).reset();
    }
    mergesUsed = 0;
    if (partials != null) {
      partials.reset();
    }
    if (used != null) {
      spare = null;
      Payloads.reset(requireNonNull(ownPayloadType()), used);
      spare = used;
    }
  }

  /** Takes over the pooled payload and parts of a future that was reset. */
  void takePayloadsOf(FutureState old) {
    spare = old.spare;
    merges = old.merges;
    old.spare = null;
    old.merges = null;
  }

  @Override
  public String toString() {
    return type == null ? "a future" : type.name();
  }
}
