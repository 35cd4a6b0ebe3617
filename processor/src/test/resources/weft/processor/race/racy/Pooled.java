package racy;

import com.badlogic.gdx.utils.IntArray;
import java.util.*;
import weft.annotations.*;

/** Pooled objects that keep something from their last use. */
class Pooled {
  static class Found {
    final List<String> names = new ArrayList<>();
    final List<String> kept = new ArrayList<>();
    final IntArray ids = new IntArray();
    final int[] histogram = new int[4];
    int count;
    float sum;
    float most;

    void reset() { names.clear(); }
    void add(Found part) {}
    void note(float x) { sum += x; }
  }

  static class Cleared {
    int count;
    void clear() {}
  }

  @Task static void fill(@WriteFuture Found found, float x) {
    found.names.add("a");
    found.kept.add("a"); // IncompleteReset found.kept
    found.kept.add("b");
    found.ids.add(1); // IncompleteReset found.ids.size
    found.note(x); // IncompleteReset found.sum
    found.most = Math.max(found.most, x); // IncompleteReset found.most
  }

  @Task static void part(@Index int i, @WriteFuture(merge = "add") Found found) { found.histogram[i % 4]++; } // IncompleteReset found.histogram[]

  @Task static void scratch(@Scratch Cleared cleared) { cleared.count++; } // IncompleteReset Cleared.clear()
}
