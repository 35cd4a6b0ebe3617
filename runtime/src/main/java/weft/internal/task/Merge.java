package weft.internal.task;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import weft.TaskFailedException;
import weft.internal.util.Payloads;
import weft.spi.Merger;
import weft.spi.PayloadType;

/**
 * The parts that one task writes of one future, a part a batch. A task of its own folds them in.
 */
public final class Merge {
  /** The same task's next merge. */
  public @Nullable Merge next;

  private @Nullable FutureState future;
  private @Nullable PayloadType<?> type;
  private @Nullable Merger<?> merger;
  private String writer = "";

  /** What folding threw, to be thrown again to whoever else asks for it. */
  private @Nullable Throwable thrown;

  private @Nullable Object[] parts = new Object[1];

  /** So many parts may be in use; all others are empty. */
  private int used;

  Merge() {}

  public void open(FutureState future, PayloadType<?> writers, Merger<?> merger, String writer) {
    PayloadType<?> own = future.ownPayloadType();
    this.future = future;
    this.type = own != null ? own : writers;
    this.merger = merger;
    this.writer = writer;
    used = 1;
  }

  /** Called before any batch starts. */
  public void expect(int batches) {
    if (parts.length < batches) {
      parts = Arrays.copyOf(parts, batches + batches / 2);
    }
    used = batches;
  }

  Object part(int batch) {
    Object part = parts[batch];
    if (part == null) {
      part = Payloads.construct(requireNonNull(type));
      parts[batch] = part;
    }
    return part;
  }

  /** Folds the parts in, unless {@link #foldEarly} has. */
  public synchronized void fold() throws Throwable {
    if (thrown == null && used > 0) {
      try {
        foldParts(requireNonNull(future));
      } catch (Throwable e) {
        thrown = e;
      }
    }
    if (thrown != null) {
      throw thrown;
    }
  }

  void foldEarly() {
    try {
      fold();
    } catch (Throwable e) {
      throw new TaskFailedException(writer, e);
    }
  }

  @SuppressWarnings("unchecked") // The stub typed the future, the parts and the merger alike.
  private void foldParts(FutureState into) throws Throwable {
    Object payload = requireNonNull(into.payload(), "cannot merge into a null payload");
    PayloadType<?> partType = requireNonNull(type);
    // A type that the future's own class does not know may belong to another class loader.
    boolean keep = partType == into.ownPayloadType() && partType.reset() != null;
    for (int i = 0; i < used; i++) {
      Object part = parts[i];
      if (part != null) {
        ((Merger<Object>) requireNonNull(merger)).merge(payload, part);
        if (keep) {
          Payloads.reset(partType, part);
        } else {
          parts[i] = null;
        }
      }
    }
    used = 0;
  }

  /** Drops the parts that a failure or a cancel left unfolded. */
  void reset() {
    Arrays.fill(parts, 0, used, null);
    used = 0;
    future = null;
    type = null;
    merger = null;
    next = null;
    thrown = null;
  }
}
