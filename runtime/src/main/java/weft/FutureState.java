package weft;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.spi.FutureType;
import weft.spi.PayloadType;

/**
 * What a future knows. It has no counter of its own: its {@link #gate} is a task that ends after
 * all its writers so far, and only the folding of merges can come later. Only the creating scope
 * changes the wiring, and only until it is sealed.
 */
final class FutureState {
  private static final VarHandle SEALED =
      Handles.field(MethodHandles.lookup(), FutureState.class, "sealed", boolean.class);
  private static final VarHandle PRESENT =
      Handles.field(MethodHandles.lookup(), FutureState.class, "present", boolean.class);

  private @Nullable FutureType<?, ?> type;

  /** The scope that takes its writers. */
  private @Nullable Node scope;

  /** The frame that it comes from. */
  private @Nullable FrameState frame;

  @Nullable Node gate;

  /** The last writer in place, or folding of a merge. */
  @Nullable Node lastWriter;

  /** The task that sealed it, if one did. */
  private @Nullable String sealedBy;

  private volatile boolean sealed;
  private boolean bornSealed;

  /** With checks on, the time of the seal on {@link Lineage}'s clock. */
  long sealedAt;

  /** Whether a reader will find a payload with no need to build one. */
  boolean written;

  /** How to build the payload where the future's own class cannot. */
  private @Nullable PayloadType<?> lentType;

  private volatile boolean present;
  private boolean unboxed;
  private @Nullable Object value;
  private long bits;

  /** The pooled payload, which is empty unless it is the value. */
  private @Nullable Object spare;

  private boolean spareInUse;
  private @Nullable List<Merge> merges;
  private int mergesUsed;

  void open(FutureType<?, ?> type, Node scope, FrameState frame) {
    // A pooled future mostly gets the same ones again, and a store would pay the write barrier.
    if (this.type != type || this.scope != scope || this.frame != frame) {
      this.type = type;
      this.scope = scope;
      this.frame = frame;
    }
  }

  Node scope() {
    if (scope == null) {
      throw Refusals.homeless();
    }
    return scope;
  }

  FrameState frame() {
    if (frame == null) {
      throw Refusals.homeless();
    }
    return frame;
  }

  String name() {
    return type == null ? "a future" : type.name();
  }

  boolean isSealed() {
    return sealed;
  }

  @Nullable String sealedBy() {
    return sealedBy;
  }

  /** Whether its writers are all known, for a thread that is not in the creating scope. */
  boolean isSettled() {
    return sealed || scope().hasEndedScope();
  }

  private void seal(String by) {
    if (!sealed) {
      sealedBy = by;
      sealedAt = frame().engine.checks ? frame().engine.clock.incrementAndGet() : 0;
      // Release: pairs with isSettled(), so that another thread sees all the writers.
      SEALED.setRelease(this, true);
    }
  }

  /** Seals it if the caller is in the creating scope. */
  void sealIfOwn(String by) {
    if (!sealed && scope().laneIfCurrent() != null) {
      seal(by);
    }
  }

  boolean isBornSealed() {
    return bornSealed;
  }

  /** The folding of its last merge, if no writer in place follows that. */
  @Nullable Node lastFold() {
    return mergesUsed > 0 && lastWriter != null && lastWriter.is(Node.HIDDEN) ? lastWriter : null;
  }

  /**
   * The one task that a reader must wait for, if this is a future of that frame that is sealed,
   * will have a payload and has no merges; else null.
   */
  @Nullable Node finalGateIn(FrameState readers) {
    return sealed && frame == readers && written && mergesUsed == 0 ? gate : null;
  }

  /** Makes it the future of one task's result. */
  void bind(Node writer, String name) {
    gate = writer;
    written = true;
    bornSealed = true;
    seal(name);
  }

  void set(@Nullable Object value) {
    this.value = value;
    markPresent();
  }

  void setBits(long bits) {
    this.bits = bits;
    unboxed = true;
    markPresent();
  }

  private void markPresent() {
    // Release: pairs with payload(), for two readers of a future that nothing wrote.
    PRESENT.setRelease(this, true);
  }

  /** Takes the payload of a task's result, boxed only if that is. */
  void setFrom(FutureState result) {
    if (result.unboxed) {
      setBits(result.bits);
    } else {
      set(result.value);
    }
  }

  @Nullable PayloadType<?> ownPayloadType() {
    return requireNonNull(type).payload();
  }

  /** Whether a reader that can build payloads of that type would get one. */
  boolean isReadable(@Nullable PayloadType<?> readers) {
    return written || readers != null || ownPayloadType() != null || type == Signal.TYPE;
  }

  /** Remembers a stub's way to build the payload, if the future has none. */
  void lend(@Nullable PayloadType<?> payloadType) {
    if (payloadType != null && ownPayloadType() == null) {
      synchronized (this) {
        lentType = payloadType;
      }
    }
  }

  /** The payload, built now if this is its first use. */
  @Nullable Object payload() {
    if (!present) {
      build();
    }
    return unboxed ? Boxes.box(requireNonNull(requireNonNull(type).primitive()), bits) : value;
  }

  long bits() {
    if (!present) {
      build();
    }
    return unboxed ? bits : Boxes.unbox(requireNonNull(value, "the future's payload is null"));
  }

  private synchronized void build() {
    if (present) {
      return;
    }
    PayloadType<?> own = ownPayloadType();
    if (own != null && own.reset() != null) {
      if (spare == null) {
        spare = Payloads.construct(own);
      }
      spareInUse = true;
      set(spare);
    } else if (own != null || lentType != null) {
      set(Payloads.construct(own != null ? own : requireNonNull(lentType)));
    } else if (type == Signal.TYPE) {
      set(null);
    } else {
      throw Refusals.unwritten("get()", this);
    }
  }

  /** The record for one more merging writer. Called in the creating scope. */
  Merge nextMerge() {
    if (merges == null) {
      merges = new ArrayList<>();
    }
    if (mergesUsed == merges.size()) {
      merges.add(new Merge(this));
    }
    return merges.get(mergesUsed++);
  }

  boolean isDone() {
    Access.poll(this);
    return writersAreDone();
  }

  private boolean writersAreDone() {
    if (!isSettled() && (scope().laneIfCurrent() == null || (gate == null && !written))) {
      return false;
    }
    return gate == null || gate.done();
  }

  /** Returns this if its payload can be read now, and otherwise throws why not. */
  FutureState finished() {
    Access.get(this);
    if (gate == null) {
      sealIfOwn("get()");
    }
    if (!writersAreDone()) {
      throw Refusals.notDone(this);
    }
    sealIfOwn("get()");
    Failure.check(gate, this);
    Node fold = lastFold();
    for (int i = 0; fold != null && !fold.done() && i < mergesUsed; i++) {
      requireNonNull(merges).get(i).foldEarly();
    }
    Failure.check(fold, this);
    return this;
  }

  /** Readies it for a later frame. An object whose reset throws is dropped. */
  void reset() {
    Object used = spareInUse ? spare : null;
    gate = null;
    lastWriter = null;
    sealedBy = null;
    lentType = null;
    value = null;
    written = false;
    unboxed = false;
    spareInUse = false;
    bornSealed = false;
    // Plain: the frame's next use comes later. A fence here would make each cache miss wait its
    // turn.
    SEALED.set(this, false);
    PRESENT.set(this, false);
    for (int i = 0; i < mergesUsed; i++) {
      requireNonNull(merges).get(i).reset();
    }
    mergesUsed = 0;
    if (used != null) {
      spare = null;
      Payloads.reset(requireNonNull(ownPayloadType()), used);
      spare = used;
    }
  }

  @Override
  public String toString() {
    return name();
  }
}
