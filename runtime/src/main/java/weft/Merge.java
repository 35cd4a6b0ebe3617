package weft;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import weft.spi.Merger;
import weft.spi.PayloadType;

/**
 * The parts that one task writes of one future, a part a batch. A task of its own folds them in.
 */
final class Merge {
  final FutureState future;

  /** The same task's next merge. */
  @Nullable Merge next;

  private @Nullable PayloadType<?> type;
  private @Nullable Merger<?> merger;
  private String writer = "";

  /** What folding threw, to be thrown again to whoever else asks for it. */
  private @Nullable Throwable thrown;

  private @Nullable Object[] parts = new Object[1];

  /** So many parts may be in use; all others are empty. */
  private int used;

  Merge(FutureState future) {
    this.future = future;
  }

  void open(PayloadType<?> writers, Merger<?> merger, String writer) {
    this.writer = writer;
    PayloadType<?> own = future.ownPayloadType();
    this.type = own != null ? own : writers;
    this.merger = merger;
    used = 1;
  }

  /** Called before any batch starts. */
  void expect(int batches) {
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
  synchronized void fold() throws Throwable {
    if (thrown == null && used > 0) {
      try {
        foldParts();
      } catch (Throwable e) {
        thrown = e;
      }
    }
    if (thrown != null) {
      throw thrown;
    }
  }

  /** For a {@code get} that comes after the last writer, but before the task that folds. */
  void foldEarly() {
    try {
      fold();
    } catch (Throwable e) {
      throw new TaskFailedException(writer, e);
    }
  }

  @SuppressWarnings("unchecked") // The stub typed the future, the parts and the merger alike.
  private void foldParts() throws Throwable {
    Object payload = requireNonNull(future.payload(), "cannot merge into a null payload");
    PayloadType<?> partType = requireNonNull(type);
    // A type that the future's own class does not know may belong to another class loader.
    boolean keep = partType == future.ownPayloadType() && partType.reset() != null;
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
    type = null;
    merger = null;
    next = null;
    thrown = null;
  }
}
