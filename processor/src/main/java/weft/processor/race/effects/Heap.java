package weft.processor.race.effects;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * The objects that a method makes, and all that it ever stores in each. Writing to them is no
 * effect, but what comes out of them again may be shared: a copy of a list has the list's elements.
 */
final class Heap {
  /**
   * One fresh object.
   *
   * @param allocation the instruction that makes it, in this method or in one that it calls
   */
  record Contents(AbstractInsnNode allocation, Map<Step, Value> parts) {}

  private final Map<Place, Contents> objects = new LinkedHashMap<>();

  /** By the method's own instruction, then by allocation: two calls make two objects. */
  private final Map<AbstractInsnNode, Map<AbstractInsnNode, Place>> made = new HashMap<>();

  /** The objects that something has been loaded from. */
  private final Set<Place> loaded = new HashSet<>();

  private int surprises;

  /** Grows with each store that an earlier instruction should have known of. */
  int surprises() {
    return surprises;
  }

  Map<Place, Contents> objects() {
    return objects;
  }

  Place allocate(AbstractInsnNode at, AbstractInsnNode allocation) {
    Map<AbstractInsnNode, Place> byAllocation = made.computeIfAbsent(at, key -> new HashMap<>());
    Place object = byAllocation.get(allocation);
    if (object == null) {
      object = Place.newFresh();
      byAllocation.put(allocation, object);
      objects.put(object, new Contents(allocation, new LinkedHashMap<>()));
    }
    return object;
  }

  Value load(Place object, Step step) {
    loaded.add(object);
    Map<Step, Value> parts = partsOf(object);
    // What code that was not followed has put in it is noted as its state, and may be anywhere.
    int anywhere = parts.getOrDefault(Step.STATE, Value.PLAIN).origin.flags();
    return parts.getOrDefault(step.general(), Value.PLAIN).with(Origin.derive(anywhere));
  }

  @SuppressWarnings("ReferenceEquality") // A value that gains nothing stays the same object.
  void store(Place object, Step step, Value value) {
    Map<Step, Value> parts = partsOf(object);
    Value before = parts.getOrDefault(step.general(), Value.PLAIN);
    Value after = before.or(value);
    if (after != before) {
      parts.put(step.general(), after);
      // The flags of all that is in an object go into every call that it is passed to.
      if (loaded.contains(object) || deepFlags(after) != deepFlags(before)) {
        surprises++;
      }
    }
  }

  private Map<Step, Value> partsOf(Place object) {
    return Objects.requireNonNull(objects.get(object)).parts();
  }

  /** The flags of a value, and of all that is in it if it is fresh. */
  int deepFlags(Value value) {
    int flags = 0;
    for (Place object : value.mayBeFresh() ? reachable(List.of(value)) : List.<Place>of()) {
      for (Value part : partsOf(object).values()) {
        flags |= part.origin.flags();
      }
    }
    return value.origin.flags() | Origin.derive(flags);
  }

  /** A heap of only the objects that some values lead to. */
  Heap reachableFrom(List<Value> values) {
    Heap kept = new Heap();
    for (Place object : reachable(values)) {
      kept.objects.put(object, objects.get(object));
    }
    return kept;
  }

  private List<Place> reachable(List<Value> values) {
    List<Place> found = new ArrayList<>();
    values.forEach(value -> addFresh(value, found));
    for (int i = 0; i < found.size(); i++) {
      for (Value part : partsOf(found.get(i)).values()) {
        addFresh(part, found);
      }
    }
    return found;
  }

  private static void addFresh(Value value, List<Place> found) {
    for (Place place : value.places) {
      if (place.isFresh() && !found.contains(place)) {
        found.add(place);
      }
    }
  }
}
