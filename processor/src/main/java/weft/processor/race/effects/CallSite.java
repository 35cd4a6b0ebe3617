package weft.processor.race.effects;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Translates the summary of a method into the terms of one call of it. */
final class CallSite {
  private final Summaries summaries;
  private final Execution execution;
  private final Memory memory;
  private final List<Value> operands;

  /** The caller's value for each place of the method that was called. */
  private final Map<Place, Value> values = new HashMap<>();

  CallSite(Summaries summaries, Execution execution, Memory memory, List<Value> operands) {
    this.summaries = summaries;
    this.execution = execution;
    this.memory = memory;
    this.operands = operands;
  }

  /** Has the method's effects, and gives its result. */
  Value apply(Summary summary) {
    adopt(summary.heap());
    for (Effect effect : summary.effects()) {
      // While no effects are recorded, all that matters is what gets into the caller's fresh
      // objects.
      if (execution.isRecording() || mayFillFresh(effect)) {
        apply(effect);
      }
    }
    return translate(summary.result());
  }

  private void adopt(Heap made) {
    made.objects()
        .forEach(
            (object, contents) -> {
              Place own = memory.heap().allocate(execution.instruction, contents.allocation());
              values.put(object, Value.at(own, null));
            });
    made.objects()
        .forEach(
            (object, contents) ->
                contents
                    .parts()
                    .forEach((step, part) -> memory.store(valueOf(object), step, translate(part))));
  }

  private boolean mayFillFresh(Effect effect) {
    int parameter = effect.place().parameter();
    return parameter >= 0 && effect.action() != Action.READ && operands.get(parameter).mayBeFresh();
  }

  private void apply(Effect effect) {
    Place object = effect.place().parent();
    if (object == null) {
      execution.record(effect.action(), effect.place(), effect.traits, Value.PLAIN, effect.trace());
    } else {
      memory.access(
          effect.action(),
          valueOf(object),
          effect.place().step(),
          translate(effect.value),
          effect.traits,
          effect.trace());
    }
  }

  private Value translate(Value value) {
    if (value.places.isEmpty()
        && value.origin.sources().isEmpty()
        && value.origin.addends().isEmpty()) {
      return value.withOrigin(value.origin.without(Origin.MODE));
    }
    Value own = Value.PLAIN;
    for (Place place : value.places) {
      own = own.or(valueOf(place));
    }
    // The method knew which arguments are the index, and its flags say whether this still is.
    Origin origin = own.origin.with(value.origin.flags());
    for (Place source : value.origin.sources()) {
      Origin term = valueOf(source).asTerm();
      origin = origin.with(term.flags() & ~Origin.INDEX).plus(term.sources(), List.of());
    }
    for (Place addend : value.origin.addends()) {
      origin = origin.plus(List.of(), valueOf(addend).asTerm().addends());
    }
    // What a method makes of a mode, as isDown(Key.LEFT) does, is no mode itself.
    return own.withOrigin(origin.without(Origin.MODE))
        .withKind(summaries.kinds.narrow(own.kind, value.kind))
        .withConstant(value.constant);
  }

  private Value valueOf(Place place) {
    Value value = values.get(place);
    if (value == null) {
      Place parent = place.parent();
      if (parent != null) {
        value = memory.peek(valueOf(parent), place.step());
      } else if (place.parameter() >= 0) {
        value = operands.get(place.parameter());
      } else {
        value = place.isStatic() ? summaries.statics : Value.UNKNOWN;
      }
      values.put(place, value);
    }
    return value;
  }
}
