package correct;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.*;
import java.util.stream.IntStream;
import weft.*;
import weft.annotations.*;

/** Parallel fors whose batches keep to what their indices own. */
class OwnPlaces {
  static class Vec {
    float x;
    float y;

    Vec set(float x, float y) { this.x = x; this.y = y; return this; }
    Vec add(Vec other) { return set(x + other.x, y + other.y); }
    Vec scale(float factor) { return set(x * factor, y * factor); }
  }

  static class Enemy {
    final Vec position = new Vec();
    final List<String> log = new ArrayList<>();
    int id;
    int health;
    boolean boss;
  }

  static class World {
    final List<Enemy> enemies = new ArrayList<>();
    final Map<Integer, Enemy> byId = new HashMap<>();
    final Enemy red = new Enemy();
    final Enemy blue = new Enemy();
    Enemy boss;
    boolean anyHit;
    int found;
    int frames;
    float dt;

    int size() { return enemies.size(); }

    Enemy find(int id) {
      for (Enemy enemy : enemies) {
        if (enemy.id == id) {
          return enemy;
        }
      }
      throw new NoSuchElementException();
    }

    void markHit(boolean hit) { anyHit = hit; }
  }

  static class Sum {
    long total;
    void add(Sum part) { total += part.total; }
    void reset() { total = 0; }
  }

  record Span(int from, int to) {}

  @Task static void element(@Index int i, @Count @Writes float[] xs, float dt) { xs[i] += dt; }

  @Task static void stride(@Index int i, @Writes float[] vertices) {
    for (int k = 0; k < 4; k++) {
      vertices[4 * i + k] *= 2;
    }
  }

  @Task static void cursor(@RangeStart int start, @RangeEnd int end, @Writes float[] vertices) {
    int at = start * 2;
    for (int i = start; i < end; i++) {
      vertices[at++] += 1;
      vertices[at++] += 2;
    }
  }

  @Task static void backwards(@RangeStart int start, @RangeEnd int end, @Writes int[] xs) {
    for (int i = end; --i >= start; ) {
      xs[i]++;
    }
  }

  @Task static void rows(@Index int y, @Count @Writes float[][] grid) {
    float[] row = grid[y];
    for (int x = 0; x < row.length; x++) {
      row[x] += 1;
    }
  }

  @Task static void columns(@Index int x, @Writes float[][] grid) {
    for (float[] row : grid) {
      row[x] += 1;
    }
  }

  @Task static void scatter(@Index int i, @Count @Reads int[] order, @Writes float[] out) {
    out[order[i]] += 1;
  }

  @Task static void slotOfBatch(@RangeStart int start, @RangeEnd int end, @Writes long[] sums) {
    for (int i = start; i < end; i++) {
      sums[start / 256] += i;
    }
  }

  @Task static void throughFreshObject(@Index int i, @Writes int[] xs) {
    Span span = new Span(i * 8, i * 8 + 8);
    for (int k = span.from(); k < span.to(); k++) {
      xs[k]++;
    }
  }

  @Task static void bulk(@RangeStart int start, @RangeEnd int end, @Reads int[] in, @Writes int[] out) {
    System.arraycopy(in, start, out, start, end - start);
    Arrays.sort(out, start, end);
    Arrays.fill(out, start, end, start);
  }

  @Task static void buffers(@Index int i, @Writes FloatBuffer floats, @Writes ByteBuffer bytes) {
    floats.put(i, floats.get(i) + 1);
    bytes.putInt(4 * i, i);
    floats.duplicate().position(i).put(1f);
  }

  @Task static void ofList(@Index int i, @Count @Writes World world, @Reads Vec wind) {
    Enemy enemy = world.enemies.get(i);
    enemy.position.add(wind).scale(0.5f);
    enemy.log.add("moved");
  }

  @Task static void setInList(@Index int i, @Count @Writes List<Integer> xs) { xs.set(i, xs.get(i) + 1); }

  @Task static void subList(@RangeStart int start, @RangeEnd int end, @Count @Writes List<Enemy> all) {
    for (Enemy enemy : all.subList(start, end)) {
      enemy.health--;
    }
    all.subList(start, end).forEach(enemy -> enemy.health++);
  }

  @Task static void stream(@RangeStart int start, @RangeEnd int end, @Count @Writes int[] xs) {
    IntStream.range(start, end).forEach(i -> xs[i]++);
  }

  @Task static void byKey(@Index int i, @Count @Reads int[] ids, @Writes World world) {
    world.byId.get(ids[i]).health--;
    world.find(ids[i]).health--;
  }

  @Task static void bySearch(@Index int i, @Reads int[] owners, @Writes float[] out) {
    int at = 0;
    while (owners[at] != i) {
      at++;
    }
    out[at] += 1;
  }

  @Task static void byChoice(@Index int i, @Writes World world) {
    Enemy mine = i == 0 ? world.red : world.blue;
    mine.health++;
  }

  @Task static void bySwitch(@Index int i, @Writes World world) {
    switch (i) {
      case 0 -> world.red.health++;
      default -> world.blue.health++;
    }
  }

  @Task static void ownBin(@Index int bin, @Reads int[] bins, @Count @Writes int[] counts) {
    for (int each : bins) {
      if (each == bin) {
        counts[each]++;
      }
    }
  }

  @Task static void ownBins(@RangeStart int start, @RangeEnd int end, @Reads int[] bins, @Writes int[] counts) {
    for (int each : bins) {
      if (each >= start && each < end) {
        counts[each]++;
      }
    }
  }

  @Task static void first(@Index int i, @Count @Writes World world) {
    if (i == 0) {
      world.frames++;
    }
    if (i > 0) {
      return;
    }
    world.found++;
  }

  @Task static void firstOrLeave(@RangeStart int start, @RangeEnd int end, @Count @Writes World world) {
    if (start != 0) {
      return;
    }
    world.red.log.add("tick");
  }

  static boolean isLast(int i, World world) { return i == world.size() - 1; }

  @Task static void firstByFlag(@Index int i, @Count @Writes World world) {
    boolean first = i == 0;
    if (first) {
      world.frames++;
    }
    if (isLast(i, world)) {
      world.found++;
    }
  }

  @Task static void segments(@Index int cell, @Reads int[] starts, @Writes World world) {
    for (int k = starts[cell]; k < starts[cell + 1]; k++) {
      world.enemies.get(k).health--;
    }
  }

  @Task static void ownByFilter(@Index int i, @Writes World world) {
    world.enemies.stream().filter(enemy -> enemy.id == i).forEach(enemy -> enemy.health++);
  }

  @Task static void wanted(@Index int i, @Count @Reads long[] ids, long wanted, @Writes World world) {
    if (ids[i] == wanted) {
      world.found = i;
      world.red.health -= 1;
    }
  }

  @Task static void theBoss(@Index int i, @Count @Writes World world) {
    Enemy enemy = world.enemies.get(i);
    if (enemy.boss || enemy.health > 1000) {
      world.boss = enemy;
    }
  }

  @Task static void oneValue(@Index int i, @Count @Writes World world, float dt) {
    world.dt = dt;
    if (!world.anyHit && world.enemies.get(i).health < 0) {
      world.markHit(true);
    }
  }

  @Task static void merged(@Index int i, @WriteFuture(merge = "add") Sum sum) { sum.total += i; }

  @Task static void mergedList(@Index int i, @WriteFuture(merge = "addAll") List<Integer> out) { out.add(i); }

  @Task static void scratch(@Index int i, @Count @Writes World world, @Scratch Vec step) {
    world.enemies.get(i).position.add(step.set(1, 2).scale(2));
  }

  @Task @WriteFuture(merge = "sum") static int reduced(@Index int i, @Count @Reads int[] xs) { return xs[i]; }

  @Task(queue = Queues.MAIN) static void oneAtATime(@Index int i, @Writes World world) { world.frames++; }
}
