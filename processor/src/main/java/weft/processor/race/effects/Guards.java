package weft.processor.race.effects;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.analysis.Frame;
import weft.processor.race.effects.Blocks.Block;

/** The tests of one method, and what they mean for the code that they guard. */
final class Guards {
  private final List<Block> blocks;
  private final Map<Integer, Condition> conditions = new HashMap<>();

  /** The blocks whose tests tell batches apart. */
  private final BitSet perBatch = new BitSet();

  /** For each side of those, the local variables that are assigned there. */
  private final Map<Integer, BitSet> assigned = new HashMap<>();

  private @Nullable Sides sides;

  Guards(List<Block> blocks) {
    this.blocks = blocks;
  }

  /** Grows whenever another test is found to tell batches apart. */
  int version() {
    return perBatch.cardinality();
  }

  void note(Block block, Condition condition) {
    conditions.put(block.index, condition);
    if (condition.tellsBatchesApart()) {
      perBatch.set(block.index);
    }
  }

  Sides sides() {
    if (sides == null) {
      sides = new Sides(blocks);
    }
    return sides;
  }

  /** The test that has a side, unless it is never reached. */
  @Nullable Condition conditionOf(int side) {
    return conditions.get(Sides.testOf(side));
  }

  /** The sides that a block is on. */
  int[] sidesOf(Block block) {
    return conditions.isEmpty() ? new int[0] : sides().of(block).stream().toArray();
  }

  /**
   * The frame after a step out of a block. What was assigned on one side of a test of the index
   * derives from the index once that side is left, as {@code team} does in {@code team = i == 0 ?
   * red : blue}.
   *
   * @param to null for a return
   */
  Frame<Value> leaving(Frame<Value> frame, Block from, @Nullable Block to) {
    if (perBatch.isEmpty()) {
      return frame;
    }
    Frame<Value> after = new Frame<>(frame);
    for (int side : sidesOf(from)) {
      if (perBatch.get(Sides.testOf(side)) && (to == null || !sides().of(to).get(side))) {
        assigned.computeIfAbsent(side, this::assignedOn).stream()
            .forEach(local -> after.setLocal(local, after.getLocal(local).with(Origin.DERIVED)));
        Condition test = Objects.requireNonNull(conditionOf(side)).perBatchFirst();
        int top = after.getStackSize() - 1;
        if (top >= test.stackSize()) {
          Value chosen = after.getStack(top);
          boolean picksOne =
              chosen.constant != null
                  && !test.right().origin.has(Origin.VARIES)
                  && picksOne(test, side, new ArrayList<>());
          after.setStack(top, chosen.with(Origin.DERIVED | (picksOne ? Origin.PICKS_ONE : 0)));
        }
      }
    }
    return after;
  }

  private BitSet assignedOn(int side) {
    BitSet locals = new BitSet();
    sides().blocksOn(side).forEach(block -> locals.or(block.assigned));
    return locals;
  }

  /** Whether a block is reached only out of a loop that waits on an atomic. */
  boolean followsSpin(Block block) {
    for (int side : sidesOf(block)) {
      Condition condition = conditionOf(side);
      if (condition != null
          && condition.has(Origin.ATOMIC)
          && (blocks.get(Sides.testOf(side)).jumpsBack()
              || sides().blocksOn(Sides.opposite(side)).stream().anyMatch(Block::jumpsBack))) {
        return true;
      }
    }
    return false;
  }

  /** Whether an atomic decides if a block runs. */
  boolean isSynchronized(Block block) {
    return (traitsOf(block, false) & Trait.SYNCHRONIZED.bit) != 0;
  }

  /**
   * The traits that the tests around a block give its effects.
   *
   * @param ofElement whether those are on elements of arrays or collections
   */
  int traitsOf(Block block, boolean ofElement) {
    int traits = 0;
    List<Value> bounded = new ArrayList<>();
    for (int side : sidesOf(block)) {
      Condition condition = conditionOf(side);
      if (condition == null) {
        continue;
      }
      if (condition.has(Origin.MODE)) {
        traits |= Trait.AMBIGUOUS.bit;
      } else if (condition.has(Origin.ATOMIC)) {
        traits |= Trait.SYNCHRONIZED.bit;
      } else if (condition.tellsBatchesApart() || condition.has(Origin.UNTRACED)) {
        Condition test = condition.perBatchFirst();
        // When each batch searches for its own items, it owns those, but not a count of them all.
        boolean owns = ofElement || !test.right().origin.has(Origin.VARIES);
        traits |=
            (picksOne(test, side, bounded) && owns ? Trait.ONE_BATCH : Trait.SOME_BATCHES).bit;
      }
    }
    return traits;
  }

  /**
   * Whether a side is for one batch: {@code i == 0}, {@code ids[i] == wanted}, or the second half
   * of {@code start <= k && k < end}. Many may pass {@code types[i] == ENEMY}.
   *
   * @param bounded what the tests so far have compared with the index
   */
  private static boolean picksOne(Condition test, int side, List<Value> bounded) {
    Value other = test.right();
    if (test.has(Origin.PICKS_ONE)) {
      return true;
    }
    if (other.origin.has(Origin.PER_BATCH)) {
      return false;
    }
    if (test.meansEqual(side)) {
      return test.left().origin.isIndex() || !test.comparesWithConstant();
    }
    if (test.test() != Condition.Test.ORDER
        || !test.left().origin.isIndex()
        || test.comparesWithConstant()) {
      return false;
    }
    boolean second = bounded.stream().anyMatch(first -> first.asTerm().equals(other.asTerm()));
    bounded.add(other);
    return second;
  }
}
