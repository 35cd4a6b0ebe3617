package weft.processor.race.effects;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import weft.processor.race.effects.Blocks.Block;

/**
 * Which outcome of which tests each block depends on. A block is on one <em>side</em> of a test if
 * that outcome leads to it and the other does not, short of another turn of a loop.
 *
 * <p>A side is a number: twice the index of the block that ends in the test, plus one if the test
 * jumps. All the cases of a switch are one side, and its default is the other.
 */
final class Sides {
  private final List<Block> blocks;
  private final List<BitSet> sides = new ArrayList<>();

  Sides(List<Block> blocks) {
    this.blocks = blocks;
    blocks.forEach(block -> sides.add(new BitSet()));
    for (Block block : blocks) {
      BitSet reachedBy = of(block);
      for (int i = 0; i < block.successors.size(); i++) {
        Block next = block.successors.get(i);
        if (next.index > block.index) {
          of(next).or(reachedBy);
          if (block.successors.size() > 1) {
            of(next).set(2 * block.index + Math.min(i, 1));
          }
        }
      }
      for (Block handler : block.handlers) {
        if (handler.index > block.index) {
          of(handler).or(reachedBy);
        }
      }
    }
    sides.forEach(Sides::dropTestsWithBothSides);
  }

  private static void dropTestsWithBothSides(BitSet sides) {
    for (int side = sides.nextSetBit(0); side >= 0; side = sides.nextSetBit(side + 1)) {
      if (sides.get(opposite(side))) {
        sides.clear(side & ~1, (side | 1) + 1);
      }
    }
  }

  /** The index of the block whose test has a side. */
  static int testOf(int side) {
    return side / 2;
  }

  static int opposite(int side) {
    return side ^ 1;
  }

  static boolean jumps(int side) {
    return side % 2 == 1;
  }

  /** The sides that a block is on. */
  BitSet of(Block block) {
    return sides.get(block.index);
  }

  /** The blocks that are on a side. */
  List<Block> blocksOn(int side) {
    return blocks.stream().filter(block -> of(block).get(side)).toList();
  }
}
