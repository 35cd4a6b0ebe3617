package weft.processor.wiring;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The state of one future on some path.
 *
 * @param origin where it came from, or null if that is unknown
 * @param holders exactly the local variables, and the expressions being evaluated, that hold it
 * @param written whether it has a writer or a value
 * @param sealedBy the use that sealed it
 */
record Fact(@Nullable Origin origin, Set<Object> holders, boolean written, @Nullable Use sealedBy) {
  static Fact of(@Nullable Origin origin, Object holder) {
    return new Fact(
        origin, Set.of(holder), origin == null || origin.kind() != Origin.Kind.CREATED, null);
  }

  boolean sealed() {
    return sealedBy != null || (origin != null && origin.kind() == Origin.Kind.RETURNED);
  }

  Fact with(Object holder) {
    Set<Object> more = new HashSet<>(holders);
    more.add(holder);
    return new Fact(origin, more, written, sealedBy);
  }

  Fact without(Object holder) {
    Set<Object> fewer = new HashSet<>(holders);
    fewer.remove(holder);
    return new Fact(origin, fewer, written, sealedBy);
  }

  /** The state after a use. The runtime refuses a write to a sealed future, leaving no trace. */
  Fact after(Use use) {
    if (origin == null || sealed()) {
      return this;
    }
    return new Fact(
        origin, holders, written || use.role().writes(), use.role().seals() ? use : null);
  }
}
