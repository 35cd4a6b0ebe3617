package weft.processor.race.effects;

import java.util.ArrayList;
import java.util.List;

/**
 * What a value is computed from. For a reference, that is what chose the object.
 *
 * @param flags any of the constants here
 * @param sources some of the places that arithmetic has read for it
 * @param addends those that it has only added, subtracted or compared, as in {@code total + x}
 */
record Origin(int flags, List<Place> sources, List<Place> addends) {
  /** The index of a parallel for, or an end of its range, perhaps shifted or scaled. */
  static final int INDEX = 1;

  /** Comes in any other way from the index, from a scratch object or from a merged part. */
  static final int DERIVED = 2;

  /** Comes from code that was not followed, so it may or may not differ from thread to thread. */
  static final int UNTRACED = 4;

  /** Comes from an atomic, a volatile field or a concurrent collection. */
  static final int ATOMIC = 8;

  /** Changes from turn to turn of a loop. */
  static final int VARIES = 16;

  /** Comes from an argument that the caller gave as a constant of an enum. */
  static final int MODE = 32;

  /** Holds the outcome of a test that lets one batch through, as {@code first = i == 0} does. */
  static final int PICKS_ONE = 64;

  /** Differs from batch to batch. */
  static final int PER_BATCH = INDEX | DERIVED;

  /** Is not known to be the same in all batches. */
  static final int UNSHARED = PER_BATCH | UNTRACED | ATOMIC;

  static final Origin NONE = of(0);

  /** A write is only ever asked whether its own place is a source, and that comes early. */
  private static final int MOST_PLACES = 6;

  static Origin of(int flags) {
    return new Origin(flags, List.of(), List.of());
  }

  /** The flags of what is looked up or computed with a value, and so is not the index itself. */
  static int derive(int flags) {
    return (flags & INDEX) == 0 ? flags : (flags & ~INDEX) | DERIVED;
  }

  boolean has(int anyOf) {
    return (flags & anyOf) != 0;
  }

  boolean isIndex() {
    return (flags & PER_BATCH) == INDEX;
  }

  Origin with(int more) {
    return (flags | more) == flags ? this : new Origin(flags | more, sources, addends);
  }

  Origin without(int fewer) {
    return has(fewer) ? new Origin(flags & ~fewer, sources, addends) : this;
  }

  /** Both origins: that of a sum, or of a choice. It is this object if the other adds nothing. */
  Origin plus(Origin other) {
    return with(other.flags).plus(other.sources, other.addends);
  }

  Origin plus(List<Place> moreSources, List<Place> moreAddends) {
    List<Place> allSources = union(sources, moreSources);
    List<Place> allAddends = union(addends, moreAddends);
    return allSources.size() == sources.size() && allAddends.size() == addends.size()
        ? this
        : new Origin(flags, allSources, allAddends);
  }

  /** After a multiplication, which still tells the batches apart. */
  Origin scaled() {
    return new Origin(flags, sources, List.of());
  }

  /** After any other computation. */
  Origin scrambled() {
    return new Origin(derive(flags), sources, List.of());
  }

  private static List<Place> union(List<Place> some, List<Place> more) {
    List<Place> all = some;
    for (int i = 0; i < more.size() && all.size() < MOST_PLACES; i++) {
      Place place = more.get(i);
      if (place.isShared() && !all.contains(place)) {
        all = new ArrayList<>(all);
        all.add(place);
      }
    }
    return all;
  }
}
