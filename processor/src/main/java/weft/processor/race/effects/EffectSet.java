package weft.processor.race.effects;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import weft.processor.race.classes.Code;
import weft.processor.report.Tag;

/** The effects of one method, in the order of its code, with those that are alike made one. */
final class EffectSet {
  /** Any more are dropped, which can only hide a finding. */
  private static final int MOST_EFFECTS = 2000;

  private final List<Effect> effects = new ArrayList<>();

  /** The indices of the effects on each place. */
  private final Map<Place, List<Integer>> byPlace = new HashMap<>();

  /** The traits of all that the method does. */
  private final int traits;

  EffectSet(Code method) {
    traits =
        (method.suppresses(Tag.RACE) ? Trait.RACE_SUPPRESSED.bit : 0)
            | (method.suppresses(Tag.INCOMPLETE_RESET) ? Trait.RESET_SUPPRESSED.bit : 0)
            | (method.suppresses(Tag.WRONG_THREAD) ? Trait.THREAD_SUPPRESSED.bit : 0);
  }

  void add(Effect added) {
    Effect effect = added.with(traits);
    List<Integer> onPlace = byPlace.computeIfAbsent(effect.place(), key -> new ArrayList<>());
    for (int index : onPlace) {
      Effect other = effects.get(index);
      if (other.action() == effect.action() && other.traits == effect.traits) {
        effects.set(index, other.or(effect));
        return;
      }
    }
    if (effects.size() < MOST_EFFECTS) {
      onPlace.add(effects.size());
      effects.add(effect);
    }
  }

  List<Effect> toList() {
    return effects;
  }
}
