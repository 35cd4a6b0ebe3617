package weft.processor.race.effects;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import weft.processor.race.classes.Code;
import weft.processor.race.classes.Field;
import weft.processor.race.effects.Blocks.Block;

/**
 * Finds code that tests whether a place is still unset, and then sets it. Whether that is safe
 * depends on who gets there first, which one method cannot tell.
 */
final class LazyInitialisation {
  private final Code method;
  private final Guards guards;
  private final Map<Block, List<Effect>> effects;

  private LazyInitialisation(Code method, Guards guards, Map<Block, List<Effect>> effects) {
    this.method = method;
    this.guards = guards;
    this.effects = effects;
  }

  /** Gives {@link Trait#LAZY} to those of a method's effects that are part of one. */
  static void mark(Code method, Guards guards, Map<Block, List<Effect>> effects) {
    LazyInitialisation finder = new LazyInitialisation(method, guards, effects);
    effects.forEach(
        (block, ofBlock) -> {
          for (int side : ofBlock.isEmpty() ? new int[0] : guards.sidesOf(block)) {
            Place unset = finder.unsetOn(side);
            if (unset != null && ofBlock.stream().anyMatch(effect -> sets(effect, unset))) {
              finder.mark(side, unset);
            }
          }
        });
  }

  /** The place that a side may have found to be unset. */
  private @Nullable Place unsetOn(int side) {
    Condition condition = guards.conditionOf(side);
    if (condition == null
        || condition.left().places.size() != 1
        || !condition.comparesWithConstant()) {
      return null;
    }
    Place place = condition.left().places.get(0);
    if (place.parent() == null) {
      return null;
    }
    Field field = place.field();
    if (field == null || field.type().getSort() >= Type.ARRAY) {
      return condition.test().isOfNull() && condition.meansEqual(side) ? place : null;
    }
    // A flag such as "ready", or a hash of 0. A flag such as "dirty" has a second setter.
    boolean flag = field.is(Opcodes.ACC_PRIVATE) || field.type().getSort() == Type.BOOLEAN;
    return flag && field.hasOneSetter() && field.owner().equals(method.owner().name())
        ? place
        : null;
  }

  private static boolean sets(Effect effect, Place unset) {
    return effect.action() == Action.STORE
        && !effect.is(Trait.UPDATES)
        && unset.isAmong(List.of(effect.place()));
  }

  /** Where an element was unset, only that is initialised: a map's {@code put} does much more. */
  private void mark(int side, Place unset) {
    for (Block block : guards.sides().blocksOn(side)) {
      List<Effect> ofBlock = effects.get(block);
      if (ofBlock != null) {
        ofBlock.replaceAll(
            effect ->
                unset.step().isElement() && !effect.place().isWithin(unset)
                    ? effect
                    : effect.with(Trait.LAZY.bit));
      }
    }
  }
}
