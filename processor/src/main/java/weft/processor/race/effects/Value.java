package weft.processor.race.effects;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What is known of a variable or an operand, over all the paths that reach it. Immutable. */
final class Value implements org.objectweb.asm.tree.analysis.Value {
  /** Null, a literal, or a number that comes from no place. */
  static final Value PLAIN = computed(Origin.NONE);

  /** What code that was not followed may give. */
  static final Value UNKNOWN = at(Place.UNKNOWN, null).with(Origin.UNTRACED);

  private static final int MOST_PLACES = 12;

  /** Where it may be a copy from. For a reference, these are the objects that it may be. */
  final List<Place> places;

  final Origin origin;
  final @Nullable Kind kind;

  /** Its value, if it is a known {@code int} or {@code boolean}. */
  final @Nullable Integer constant;

  private final int size;

  private Value(
      List<Place> places,
      Origin origin,
      @Nullable Kind kind,
      @Nullable Integer constant,
      int size) {
    this.places = places;
    this.origin = origin;
    this.kind = kind;
    this.constant = constant;
    this.size = size;
  }

  static Value at(Place place, @Nullable Kind kind) {
    return new Value(List.of(place), Origin.NONE, kind, null, 1);
  }

  static Value computed(Origin origin) {
    return new Value(List.of(), origin, null, null, 1);
  }

  /** The slots that it takes in a frame: two for a {@code long} or a {@code double}. */
  @Override
  public int getSize() {
    return size;
  }

  Value sized(int slots) {
    return slots == size ? this : new Value(places, origin, kind, constant, slots);
  }

  Value withKind(@Nullable Kind other) {
    return new Value(places, origin, other, constant, size);
  }

  Value withConstant(@Nullable Integer other) {
    return Objects.equals(other, constant) ? this : new Value(places, origin, kind, other, size);
  }

  @SuppressWarnings("ReferenceEquality") // An origin that gains nothing stays the same object.
  Value withOrigin(Origin other) {
    return other == origin ? this : new Value(places, other, kind, constant, size);
  }

  /** With more of {@link Origin}'s flags. */
  Value with(int flags) {
    return withOrigin(origin.with(flags));
  }

  /** The origin of a sum that it is a term of. */
  Origin asTerm() {
    return origin.plus(places, places);
  }

  boolean mayBeFresh() {
    for (Place place : places) {
      if (place.isFresh()) {
        return true;
      }
    }
    return false;
  }

  /** Whether it is one object that others can reach, or one of several below one root. */
  boolean hasOneSharedRoot() {
    for (Place place : places) {
      if (!place.isShared() || place.root() != places.get(0).root()) {
        return false;
      }
    }
    return true;
  }

  /** Either value. It is this object if the other adds nothing, which is how loops come to rest. */
  @SuppressWarnings("ReferenceEquality")
  Value or(Value other) {
    if (other == this) {
      return this;
    }
    List<Place> allPlaces = placesOr(other.places);
    Origin either = origin.plus(other.origin);
    Kind common = kindOr(other);
    Integer same = Objects.equals(constant, other.constant) ? constant : null;
    return allPlaces == places
            && either == origin
            && common == kind
            && Objects.equals(same, constant)
        ? this
        : new Value(allPlaces, either, common, same, size);
  }

  private List<Place> placesOr(List<Place> others) {
    if (places.contains(Place.UNKNOWN) || places.containsAll(others)) {
      return places;
    }
    List<Place> all = new ArrayList<>(places);
    for (Place place : others) {
      if (!all.contains(place)) {
        all.add(place);
      }
    }
    return all.size() > MOST_PLACES || all.contains(Place.UNKNOWN) ? UNKNOWN.places : all;
  }

  private @Nullable Kind kindOr(Value other) {
    if (other.places.isEmpty() || kind instanceof Kind.ThreadSafe) {
      return kind;
    }
    if (places.isEmpty() || other.kind instanceof Kind.ThreadSafe) {
      return other.kind;
    }
    return Objects.equals(kind, other.kind) ? kind : null;
  }
}
