package weft.recipes.loops;

import weft.annotations.Step;
import weft.annotations.TaskGraph;

/** Sprites to sort by depth, and the working memory of a {@link RadixPass}. */
@TaskGraph(from = DrawList.class, steps = @Step(value = RadixPass.class, times = "passes"))
final class DrawList {
  static final int BLOCKS = 16;
  static final int DIGITS = 256;

  final int passes = 4; // the depth has four bytes
  final int[][] counts = new int[BLOCKS][DIGITS];
  long[] keys; // the depth in the high half, the sprite in the low half
  long[] spare;
  int pass;

  DrawList(long[] keys) {
    this.keys = keys;
    spare = new long[keys.length];
  }

  int start(int block) {
    return (int) ((long) keys.length * block / BLOCKS);
  }

  /** The byte of a key's depth that this pass sorts by. */
  int digit(long key) {
    return (int) (key >>> (32 + 8 * pass)) & 0xff;
  }
}
