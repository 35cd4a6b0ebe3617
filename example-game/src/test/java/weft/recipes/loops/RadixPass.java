package weft.recipes.loops;

import java.util.Arrays;
import weft.annotations.Count;
import weft.annotations.Index;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.Writes;

/** A stable sort by one byte of the depth. */
final class RadixPass {
  private RadixPass() {}

  @Task
  static void count(@Index int block, @Count @Writes int[][] counts, @Reads DrawList drawList) {
    Arrays.fill(counts[block], 0);
    for (int i = drawList.start(block); i < drawList.start(block + 1); i++) {
      counts[block][drawList.digit(drawList.keys[i])]++;
    }
  }

  /** Turns each count into the place where that block's first key with that digit goes. */
  @Task
  static void place(@Writes int[][] counts) {
    int place = 0;
    for (int digit = 0; digit < DrawList.DIGITS; digit++) {
      for (int[] ofBlock : counts) {
        int count = ofBlock[digit];
        ofBlock[digit] = place;
        place += count;
      }
    }
  }

  @Task
  static void scatter(@Index int block, @Count @Writes int[][] counts, @Writes DrawList drawList) {
    for (int i = drawList.start(block); i < drawList.start(block + 1); i++) {
      long key = drawList.keys[i];
      drawList.spare[counts[block][drawList.digit(key)]++] = key;
    }
  }

  @Task
  static void swap(@Writes DrawList drawList) {
    long[] sorted = drawList.spare;
    drawList.spare = drawList.keys;
    drawList.keys = sorted;
    drawList.pass = (drawList.pass + 1) % drawList.passes;
  }
}
