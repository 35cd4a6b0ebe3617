package weft.internal.rank;

/**
 * What is known of the tasks of earlier frames, by their keys: a moving average of each one's cost,
 * and its rank. Its size is fixed, and a new key replaces the stalest of a few.
 *
 * <p>One thread at a time writes it. Pushers read it with no ordering, as a rank is only a hint.
 */
final class CostHistory {
  private static final int CAPACITY = 1 << 14;
  private static final int PLACES_A_KEY = 8;

  /** The weight of a new time. A much shorter one counts more, as early runs are the slow ones. */
  private static final float WEIGHT = 0.25f;

  private static final float WEIGHT_OF_A_DROP = 0.75f;

  private final int[] keys = new int[CAPACITY];
  private final float[] costs = new float[CAPACITY];
  private final short[] ranks = new short[CAPACITY];

  /** The timed frame in which each was last seen, counted from 1. */
  private final int[] lastSeen = new int[CAPACITY];

  private int frame;

  void nextFrame() {
    frame++;
  }

  int rankOf(int key, int ifUnknown) {
    for (int i = 0; i < PLACES_A_KEY; i++) {
      int place = (key + i) & (CAPACITY - 1);
      if (keys[place] == key) {
        return ranks[place];
      }
    }
    return ifUnknown;
  }

  /** Adds a measured time. Returns the key's place, for the two methods below. */
  int add(int key, float nanos) {
    int stalest = key & (CAPACITY - 1);
    for (int i = 0; i < PLACES_A_KEY; i++) {
      int place = (key + i) & (CAPACITY - 1);
      if (keys[place] == key) {
        float weight = nanos < costs[place] / 2 ? WEIGHT_OF_A_DROP : WEIGHT;
        costs[place] += (nanos - costs[place]) * weight;
        lastSeen[place] = frame;
        return place;
      }
      stalest = lastSeen[place] < lastSeen[stalest] ? place : stalest;
    }
    keys[stalest] = key;
    costs[stalest] = nanos;
    lastSeen[stalest] = frame;
    return stalest;
  }

  float cost(int place) {
    return costs[place];
  }

  void setRank(int place, int rank) {
    ranks[place] = (short) rank;
  }
}
