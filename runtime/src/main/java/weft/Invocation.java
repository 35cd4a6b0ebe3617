package weft;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.spi.Call;
import weft.spi.PayloadType;

/** What generated code sees of the task that it is running. */
final class Invocation extends Padded implements Call {
  /** The seat of the moment: a fiber's changes. */
  Seat seat;

  @Nullable Fiber fiber;

  /** How many drains it is inside of. */
  int depth;

  private @Nullable Invocation nested;
  private static final long[] NO_WORDS = {};
  private static final @Nullable Object[] NO_REFERENCES = {};
  private long[] words = NO_WORDS;
  private @Nullable Object[] references = NO_REFERENCES;
  private int at;
  private int task;
  private int scope;
  private int batch;
  private int start;
  private int end;
  private boolean hasScratch;

  /** The type, then the object, for each scratch object in use. */
  private final List<Object> borrowed = new ArrayList<>(8);

  Invocation(Seat seat) {
    this.seat = seat;
  }

  /** The one to use while this one's body drains a queue. */
  Invocation nested() {
    if (nested == null) {
      nested = new Invocation(seat);
      nested.depth = depth + 1;
    }
    return nested;
  }

  /** Calls the body, and records what it throws. */
  void run(Node node) {
    bind(node);
    call(node);
  }

  /** Likewise, for one batch. */
  void run(Node node, int scope, int batch, int start, int end) {
    bind(node);
    this.scope = scope;
    this.batch = batch;
    this.start = start;
    this.end = end;
    call(node);
  }

  private void call(Node node) {
    try {
      node.type().run(this);
    } catch (Throwable thrown) {
      Failure.record(node, thrown, batch);
    }
    if (hasScratch) {
      returnScratch(node);
    }
  }

  void bind(Node node) {
    // Mostly the same as for the last task, and a store would pay the write barrier.
    if (words != node.block.words) {
      words = node.block.words;
      references = node.block.references;
    }
    at = node.at;
    task = node.id;
    scope = node.id;
    batch = 0;
  }

  /** Lets go of an arena that may be dropped. */
  void unbind() {
    words = NO_WORDS;
    references = NO_REFERENCES;
    if (nested != null) {
      nested.unbind();
    }
  }

  private void returnScratch(Node node) {
    for (int i = borrowed.size() - 2; i >= 0; i -= 2) {
      try {
        seat.scratch.of((PayloadType<?>) borrowed.get(i)).giveBack(borrowed.get(i + 1));
      } catch (Throwable thrown) {
        Failure.record(node, thrown, batch);
      }
    }
    borrowed.clear();
    hasScratch = false;
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"}) // Typed by the stub.
  public <T extends @Nullable Object> T reference(int slot) {
    return (T) references[(int) words[at + slot]];
  }

  @Override
  public long longAt(int slot) {
    return words[at + slot];
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"}) // Typed by the stub.
  public <T extends @Nullable Object> T payload(int slot) {
    Object source = reference(slot);
    return (T)
        (source instanceof Merge merge
            ? merge.part(batch)
            : ((TaskFuture<?>) source).state.payload());
  }

  @Override
  public long payloadAsLong(int slot) {
    return this.<TaskFuture<?>>reference(slot).state.bits();
  }

  @Override
  public double payloadAsDouble(int slot) {
    return Double.longBitsToDouble(payloadAsLong(slot));
  }

  @Override
  public boolean payloadAsBoolean(int slot) {
    return payloadAsLong(slot) != 0;
  }

  @Override
  @SuppressWarnings("unchecked") // A pool holds only what its type built.
  public <T> T scratch(PayloadType<T> type) {
    if (type.reset() == null) {
      return (T) Payloads.construct(type);
    }
    Object object = seat.scratch.of(type).take();
    hasScratch = true;
    borrowed.add(type);
    borrowed.add(object);
    return (T) object;
  }

  @Override
  public Scope scope() {
    return fiber != null ? fiber : seat.engine.nodes.get(scope);
  }

  @Override
  public Fiber fiber() {
    return requireNonNull(fiber, "the task was not pushed as a fiber");
  }

  @Override
  public int start() {
    return start;
  }

  @Override
  public int end() {
    return end;
  }

  @Override
  public void result(@Nullable Object value) {
    returned().set(value);
  }

  @Override
  public void result(long value) {
    returned().setBits(value);
  }

  @Override
  public void result(double value) {
    result(Double.doubleToRawLongBits(value));
  }

  @Override
  public void result(boolean value) {
    result(value ? 1L : 0L);
  }

  private FutureState returned() {
    Node node = seat.engine.nodes.get(task);
    return (FutureState) node.block.reference(node.resultAt);
  }
}
