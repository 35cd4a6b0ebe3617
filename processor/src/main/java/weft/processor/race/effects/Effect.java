package weft.processor.race.effects;

import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import weft.processor.race.classes.Field;

/** One thing that a method may do, itself or through its calls, that others could notice. */
public final class Effect {
  private final Action action;
  private final Place place;
  private final Trace trace;

  /** The bits of its {@link Trait}s. */
  final int traits;

  /** What it stores. */
  final Value value;

  Effect(Action action, Place place, int traits, Value value, Trace trace) {
    this.action = action;
    this.place = place;
    this.traits = traits;
    this.value = value;
    this.trace = trace;
  }

  public Action action() {
    return action;
  }

  public Place place() {
    return place;
  }

  public Trace trace() {
    return trace;
  }

  public boolean is(Trait trait) {
    return (traits & trait.bit) != 0;
  }

  Effect with(int moreTraits) {
    // Only a write is excused by this one. On the others, it would keep like effects apart.
    int all = traits | (action.writes() ? moreTraits : moreTraits & ~Trait.SOME_BATCHES.bit);
    return all == traits ? this : new Effect(action, place, all, value, trace);
  }

  /** One effect for two that differ only in their values and their traces. */
  Effect or(Effect other) {
    if (action == Action.READ) {
      return this;
    }
    boolean twoConstants =
        value.constant != null
            && other.value.constant != null
            && !value.constant.equals(other.value.constant);
    Value either = value.or(other.value).with(twoConstants ? Origin.VARIES : 0);
    return new Effect(action, place, traits, either, trace);
  }

  /** Whether it stores in a volatile field, and does not compute the value from the old one. */
  public boolean isPlainVolatileStore() {
    Field field = place.field();
    return field != null && field.is(Opcodes.ACC_VOLATILE) && !is(Trait.UPDATES);
  }

  /** Whether one call may store different values, one after another. */
  public boolean storesSeveralValues() {
    return value.origin.has(Origin.VARIES);
  }

  /** Whether both store one and the same constant. */
  public boolean storesSameConstantAs(Effect other) {
    return value.constant != null && Objects.equals(value.constant, other.value.constant);
  }

  /** Whether it keeps the number in another place, as a value or as the length of a new array. */
  public boolean keepsCopyOf(Place other) {
    return !other.isAmong(List.of(place)) && other.isAmong(value.asTerm().addends());
  }
}
