package weft.processor.race.effects;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import weft.processor.race.classes.Field;

/** The loads and stores of one method. Those on objects that it did not make are its effects. */
final class Memory {
  private final Execution execution;
  private final Kinds kinds;
  private final Heap heap = new Heap();

  Memory(Execution execution, Kinds kinds) {
    this.execution = execution;
    this.kinds = kinds;
  }

  Heap heap() {
    return heap;
  }

  /** The object that the current instruction makes. */
  Value allocate(@Nullable Kind kind) {
    return Value.at(heap.allocate(execution.instruction, execution.instruction), kind);
  }

  /** A new array, collection or stream, with some elements. */
  Value allocateWith(Value elements) {
    Value container = allocate(null);
    store(container, Step.ELEMENT, elements);
    return container;
  }

  /** A new array. It remembers the place that gave its length: see {@link Effect#keepsCopyOf}. */
  Value allocateArray(Value length, Value elements) {
    return allocateWith(elements).withOrigin(Origin.NONE.plus(List.of(), length.places));
  }

  /** A number or a string that is computed from some values, and from all that is in them. */
  Value computeFrom(List<Value> values) {
    Origin origin = Origin.of(flagsFrom(values));
    for (Value value : values) {
      origin = origin.plus(value.asTerm());
    }
    return Value.computed(origin.scrambled());
  }

  /** The flags of whatever is looked up with some values, or computed from all that is in them. */
  int flagsFrom(List<Value> values) {
    int flags = 0;
    for (Value value : values) {
      flags |= heap.deepFlags(value);
    }
    return Origin.derive(flags);
  }

  /** Reads a part of an object. To read an element, give the object the flags of the index. */
  Value load(Value object, Step step) {
    Field field = step.field();
    // No write can race with a read of these.
    if (field == null || !field.is(Opcodes.ACC_FINAL | Opcodes.ACC_VOLATILE)) {
      access(Action.READ, object, step, Value.PLAIN, 0, null);
    }
    return peek(object, step);
  }

  /** What {@link #load} gives, with no effect. */
  Value peek(Value object, Step step) {
    Value found = Value.PLAIN;
    for (Place place : object.places) {
      found = found.or(place.isFresh() ? heap.load(place, step) : peekShared(place, step));
    }
    Field field = step.field();
    // What is read under a lock, such as the next free slot, is as good as an atomic's.
    boolean atomic =
        field == null
            ? execution.isLocked()
            : field.is(Opcodes.ACC_VOLATILE)
                || (execution.isLocked() && !field.is(Opcodes.ACC_FINAL));
    return found.with(Origin.derive(object.origin.flags()) | (atomic ? Origin.ATOMIC : 0));
  }

  private Value peekShared(Place object, Step step) {
    Field field = step.field();
    if (field != null && field.isEmptyArray()) {
      return Value.PLAIN;
    }
    Place part = object.then(step);
    return part.isShared() ? Value.at(part, field == null ? null : kinds.of(field)) : Value.UNKNOWN;
  }

  void store(Value object, Step step, Value value) {
    access(Action.STORE, object, step, value, 0, null);
  }

  /** Lets code that is not followed do what it likes with an object. */
  void escape(Value object) {
    access(Action.ESCAPE, object, Step.STATE, Value.computed(Value.UNKNOWN.origin), 0, null);
  }

  /**
   * Does something to a part of an object.
   *
   * @param traits what is known of it already
   * @param within how it comes about in the method that is being called, if it does so there
   */
  void access(
      Action action, Value object, Step step, Value value, int traits, @Nullable Trace within) {
    for (Place place : object.places) {
      if (place.isFresh() && action != Action.READ) {
        heap.store(place, step, value);
      } else if (execution.isRecording() && !(action == Action.ESCAPE && place.isStatic())) {
        Place part = place.then(step);
        if (part.isShared()) {
          int all =
              traits | traitsOf(object) | (action.writes() ? traitsOfStoring(value, part) : 0);
          execution.record(action, part, all, value, within);
        }
      }
    }
  }

  private static int traitsOf(Value object) {
    return (object.origin.has(Origin.PER_BATCH) ? Trait.OWN_PLACE.bit : 0)
        | (object.origin.has(Origin.UNTRACED | Origin.ATOMIC) ? Trait.CLAIMED_PLACE.bit : 0)
        | (object.origin.has(Origin.VARIES) ? Trait.IN_TURN.bit : 0)
        | (object.hasOneSharedRoot() ? 0 : Trait.AMBIGUOUS.bit);
  }

  private int traitsOfStoring(Value value, Place place) {
    return (place.isAmong(value.origin.sources()) ? Trait.UPDATES.bit : 0)
        | (place.isAmong(value.origin.addends()) ? Trait.ADDS.bit : 0)
        | ((heap.deepFlags(value) & Origin.PER_BATCH) != 0 ? Trait.DIFFERS.bit : 0);
  }
}
