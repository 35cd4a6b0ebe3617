package weft.internal.task;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import weft.spi.Push;
import weft.spi.Reduction;

/** The results of the batches of one parallel for, as the bits that a future keeps. */
public final class PartialResults {
  private @Nullable Reduction reduction;
  private long[] results = {};
  private int count;

  /** Called before any batch starts. */
  public void expect(Reduction reduction, int batches) {
    if (results.length < batches) {
      results = new long[batches + batches / 2];
    }
    this.reduction = reduction;
    count = batches;
  }

  public void set(int batch, long bits) {
    results[batch] = bits;
  }

  boolean isInUse() {
    return reduction != null;
  }

  void reset() {
    reduction = null;
  }

  /** Folds the results in the order of their batches. */
  long reduce(Class<?> type) {
    Reduction how = requireNonNull(reduction);
    if (type == float.class || type == double.class) {
      return Push.bits(reduceFloatingPoint(how, type == float.class));
    }
    long all = count == 0 ? identity(how, type) : results[0];
    for (int i = 1; i < count; i++) {
      all =
          switch (how) {
            case SUM -> all + results[i];
            case MIN, ALL -> Math.min(all, results[i]);
            case MAX, ANY -> Math.max(all, results[i]);
          };
    }
    return all;
  }

  private double reduceFloatingPoint(Reduction how, boolean single) {
    double all =
        switch (how) {
          case MIN -> Double.POSITIVE_INFINITY;
          case MAX -> Double.NEGATIVE_INFINITY;
          default -> 0;
        };
    for (int i = 0; i < count; i++) {
      double next = Double.longBitsToDouble(results[i]);
      all =
          switch (how) {
            case MIN -> Math.min(all, next);
            case MAX -> Math.max(all, next);
            default -> single ? (float) (all + next) : all + next;
          };
    }
    return all;
  }

  private static long identity(Reduction how, Class<?> type) {
    return switch (how) {
      case SUM, ANY -> 0;
      case ALL -> 1;
      case MIN -> greatest(type);
      case MAX -> type == char.class ? 0 : ~greatest(type);
    };
  }

  private static long greatest(Class<?> type) {
    if (type == int.class) {
      return Integer.MAX_VALUE;
    } else if (type == short.class) {
      return Short.MAX_VALUE;
    } else if (type == char.class) {
      return Character.MAX_VALUE;
    }
    return type == byte.class ? Byte.MAX_VALUE : Long.MAX_VALUE;
  }
}
