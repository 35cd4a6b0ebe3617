package weft;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import weft.spi.Call;
import weft.spi.PayloadType;

/** What generated code sees of a batch or a fiber. Any other task's record serves by itself. */
final class Invocation extends Padded implements Call {
  /** The seat of the moment: a fiber's changes. */
  Seat seat;

  final Scratch scratch = new Scratch();
  @Nullable Fiber fiber;

  /** How many drains it is inside of. */
  int depth;

  private @Nullable Invocation nested;

  /** Numbers, which neither pay the collector's write barrier nor keep an arena alive. */
  private int task;

  private int scope;
  private int batch;
  private int start;
  private int end;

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

  Invocation of(Node node, int scope, int batch, int start, int end) {
    task = node.id;
    this.scope = scope;
    this.batch = batch;
    this.start = start;
    this.end = end;
    return this;
  }

  /** Calls a body with this or with its own record, and records what it throws. */
  void run(Node node, Call call) {
    try {
      node.type().run(call);
    } catch (Throwable thrown) {
      Failure.record(node, thrown, call == this ? batch : 0);
    }
    if (scratch.isInUse()) {
      scratch.giveBack(seat, node, call == this ? batch : 0);
    }
  }

  private Node task() {
    return seat.engine.nodes.get(task);
  }

  @Override
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public <T extends @Nullable Object> T reference(int slot) {
    return task().reference(slot);
  }

  @Override
  public long longAt(int slot) {
    return task().longAt(slot);
  }

  @Override
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public <T extends @Nullable Object> T payload(int slot) {
    return task().payload(slot, batch);
  }

  @Override
  public long payloadAsLong(int slot) {
    return task().payloadAsLong(slot);
  }

  @Override
  public double payloadAsDouble(int slot) {
    return task().payloadAsDouble(slot);
  }

  @Override
  public boolean payloadAsBoolean(int slot) {
    return task().payloadAsBoolean(slot);
  }

  @Override
  public <T> T scratch(PayloadType<T> type) {
    return scratch.take(type, seat);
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
    task().result(value);
  }

  @Override
  public void result(long value) {
    task().result(value);
  }

  @Override
  public void result(double value) {
    task().result(value);
  }

  @Override
  public void result(boolean value) {
    task().result(value);
  }
}
