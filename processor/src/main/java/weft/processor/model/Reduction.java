package weft.processor.model;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How the results of a parallel for are folded into one. */
public enum Reduction {
  SUM,
  MIN,
  MAX,
  ANY,
  ALL;

  /** The one that {@code merge} names, if any. */
  public static @Nullable Reduction named(String merge) {
    for (Reduction reduction : values()) {
      if (reduction.label().equals(merge)) {
        return reduction;
      }
    }
    return null;
  }

  /** As {@code merge} has it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether it can fold values of a type. */
  public boolean folds(Type.Primitive type) {
    return (this == ANY || this == ALL) == (type == Type.Primitive.BOOLEAN);
  }
}
