package game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.Fiber;
import weft.Queues;
import weft.Scope;
import weft.annotations.*;

@TaskGraph
public final class World {
  @Task
  static void move(@Index int i, @Count @Writes float[] xs, float dt) {
    xs[i] += dt;
  }

  @Task(batch = 256)
  static void cull(
      @Index int i, @Count @Reads float[] xs, @WriteFuture(merge = "addAll") Visible out) {
    if (xs[i] > 0) {
      out.ids.add(i);
    }
  }

  @Task
  @WriteFuture
  static int count(@ReadFuture Visible visible) {
    return visible.ids.size();
  }

  @Task(queue = Queues.MAIN)
  @Signal(Rendered.class)
  static void render(@ReadFuture Visible visible) {}

  @Task(queue = Queues.MAIN)
  @After(Rendered.class)
  public static void overlay(@ReadFuture int count, @Nullable String title) {}
}

final class Visible {
  final List<Integer> ids = new ArrayList<>();

  void addAll(Visible part) {
    ids.addAll(part.ids);
  }

  void reset() {
    ids.clear();
  }
}

interface Rendered {}

final class Cache<K extends Comparable<K>> {
  @Task(name = "evict")
  @Writes
  void evict(@WriteFuture List<K> evicted, Scope scope, String... reasons) {}

  @Task
  static void scan(@RangeStart int start, @RangeEnd int end, @Scratch StringBuilder text) {}

  @Task
  static void stream(Fiber fiber, short tile) {}

  @Task
  static void age(String key, float seconds) {}
}
