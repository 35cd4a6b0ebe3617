package weft.internal.rank;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import weft.internal.sync.RankedSet;

/**
 * The ready tasks of the frames that are ranked, each frame's in a set of its own. Older frames go
 * first, as the game waits for those first.
 */
public final class RankedFrames {
  /** With more frames under way, the later ones are not ranked. A power of two. */
  private static final int SETS = 4;

  private final RankedSet[] sets = new RankedSet[SETS];

  /** A bit for each set that a frame has. Both change under this object's monitor. */
  private volatile int inUse;

  /** Sets are given out in turn, so the oldest frame has the first in use from here on. */
  private volatile int next;

  public RankedFrames() {
    Arrays.setAll(sets, index -> new RankedSet());
  }

  /** Returns null if all are in use. */
  synchronized @Nullable RankedSet claim() {
    for (int i = 0; i < SETS; i++) {
      int index = (next + i) % SETS;
      if ((inUse & 1 << index) == 0) {
        inUse = inUse | 1 << index;
        next = (index + 1) % SETS;
        return sets[index];
      }
    }
    return null;
  }

  synchronized void giveBack(RankedSet empty) {
    for (int index = 0; index < SETS; index++) {
      if (sets[index] == empty) {
        inUse = inUse & ~(1 << index);
      }
    }
  }

  public boolean isInUse() {
    return inUse != 0;
  }

  /** Takes the task of the highest rank or, for fairness, of the lowest. Returns 0 for none. */
  public int take(boolean highest) {
    int first = next;
    int task = 0;
    for (int i = 0; task == 0 && i < SETS; i++) {
      int index = (first + i) % SETS;
      if ((inUse & 1 << index) != 0) {
        task = highest ? sets[index].takeHighest() : sets[index].takeLowest();
      }
    }
    return task;
  }

  /** Exact only while nobody changes the sets. */
  public int size() {
    int size = 0;
    for (int used = inUse; used != 0; used &= used - 1) {
      size += sets[Integer.numberOfTrailingZeros(used)].size();
    }
    return size;
  }
}
