package correct;

import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.utils.IntArray;
import java.util.*;
import weft.annotations.*;

/** Pooled objects whose resets do all that they must. */
class Pooled {
  static class Base {
    int count;
    void reset() { count = 0; }
  }

  static class Found extends Base {
    final List<String> names = new ArrayList<>();
    final IntArray ids = new IntArray();
    final StringBuilder text = new StringBuilder();
    final int[] histogram = new int[4];
    final RandomXS128 dice = new RandomXS128();
    float[] buffer = new float[4];
    int capacity = 4;
    int size;
    final int[] visited = new int[64];
    int stamp;
    float last;
    float mean;
    float sum;
    float restarted;
    final List<String> open = new ArrayList<>();
    final Map<Integer, String> labels = new HashMap<>();
    final List<String> made = new ArrayList<>();

    @Override
    synchronized void reset() {
      super.reset();
      names.clear();
      ids.clear();
      text.setLength(0);
      Arrays.fill(histogram, 0);
      size = 0;
      sum = 0;
    }

    void add(float item) {
      if (size == capacity) {
        capacity += capacity >> 1;
        buffer = Arrays.copyOf(buffer, capacity);
      }
      buffer[size] = 0;
      buffer[size++] += item;
    }
  }

  static class NeverPooled { int count; }

  static class ResetElsewhere {
    static java.util.function.Consumer<Object> wiper;
    int count;
    void reset() { wiper.accept(this); }
  }

  @Task static void fill(@WriteFuture Found found, float x) {
    found.count++;
    found.names.add("a");
    found.ids.add(1);
    found.text.append(x);
    found.histogram[1]++;
    found.add(found.dice.nextFloat());
    found.last = x;
    found.sum += x;
    found.mean = found.sum / found.count;
    found.restarted += x;
  }

  @Task static void begin(@WriteFuture Found found) { found.restarted = 0; }

  @Task static void search(@Scratch Found found, int node) {
    found.stamp++;
    found.visited[node] = found.stamp;
    found.labels.computeIfAbsent(node, String::valueOf);
    found.open.clear();
    found.open.add("start");
  }

  @Task static void others(@Scratch NeverPooled fresh, @Scratch ResetElsewhere wiped, @Writes Found lasting) {
    fresh.count++;
    wiped.count++;
    lasting.made.add("kept");
  }
}
