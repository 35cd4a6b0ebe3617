package weft.processor.race.effects;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a caller knows of an argument. A method gets a summary for each list of these. */
public final class Argument {
  /** Nothing but its declared type. */
  public static final Argument PLAIN = new Argument(null, 0, null);

  /** The index of a parallel for, or an end of its range. */
  public static final Argument INDEX = new Argument(null, Origin.INDEX, null);

  /** An object that each batch has to itself. */
  public static final Argument PER_BATCH = new Argument(null, Origin.DERIVED, null);

  final @Nullable Kind kind;
  final int flags;
  final @Nullable Integer constant;

  Argument(@Nullable Kind kind, int flags, @Nullable Integer constant) {
    this.kind = kind;
    this.flags = flags;
    this.constant = constant;
  }

  /** The same, and known to be of a class. */
  public Argument ofClass(String className) {
    return new Argument(new Kind.Instance(className), flags, constant);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Argument argument
        && flags == argument.flags
        && Objects.equals(kind, argument.kind)
        && Objects.equals(constant, argument.constant);
  }

  @Override
  public int hashCode() {
    return 31 * (31 * Objects.hashCode(kind) + flags) + Objects.hashCode(constant);
  }
}
