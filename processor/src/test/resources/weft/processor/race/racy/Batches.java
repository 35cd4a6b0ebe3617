package racy;

import java.util.*;
import racy.Model.*;
import weft.*;
import weft.annotations.*;

/** Parallel fors whose batches write one place. */
class Batches {
  static final Vec TEMPORARY = new Vec();
  static int calls;
  float energy;

  static class Ints {
    int[] items = new int[8];
    int size;

    void add(int item) { items[size++] = item; }
    void reset() { size = 0; }
  }

  @Task static void sum(@Index int i, @Count @Reads float[] xs, @Writes World world) { world.total += xs[i]; } // Race world.total
  @Task static void sumInArray(@Index int i, @Count @Reads float[] xs, @Writes float[] total) { total[0] += xs[i]; } // Race total[0]
  @Task static void counter(@Index int i) { calls++; } // Race Batches.calls
  @Task void receiver(@Index int i) { energy += i; } // Race this.energy
  @Task static void volatileCounter(@Index int i, World world) { world.progress++; } // Race world.progress
  @Task static void last(@Index int i, @Writes World world) { world.count = i; } // Race world.count
  @Task static void throughAccessors(@Index int i, @Writes World world) { Model.hurt(world.player); } // Race world.player.health
  @Task(queue = "physics") static void onOwnQueue(@Index int i, @Writes World world) { world.count++; } // Race world.count

  @Task static void sumOfRange(@RangeStart int start, @RangeEnd int end, @Reads float[] xs, @Writes World world) {
    float sum = 0;
    for (int i = start; i < end; i++) {
      sum += xs[i];
    }
    world.total += sum; // Race world.total
  }

  @Task static void countSome(@Index int i, @Count @Writes World world) {
    if (world.enemies.get(i).kind == 2) {
      world.count++; // Race world.count
    }
  }

  @Task static void countUnknown(@Index int i, java.util.function.BooleanSupplier skip, @Writes World world) {
    if (!skip.getAsBoolean()) {
      world.count++; // Race world.count
    }
  }

  @Task static void countByFlag(@Index int i, @Count @Writes World world) {
    boolean dead = world.enemies.get(i).health == 0;
    if (dead) {
      world.count++; // Race world.count
    }
  }

  @Task static void withinBounds(@Index int i, int from, int to, @Writes World world) {
    if (i >= from && i < to && i % 2 == 0) {
      world.count++; // Race world.count
    }
  }

  @Task static void maximum(@Index int i, @Count @Reads float[] xs, @Writes World world) {
    if (xs[i] > world.best) {
      world.best = xs[i]; // Race world.best
    }
  }

  @Task static void wholeArray(@RangeStart int start, @RangeEnd int end, @Count @Writes float[] xs) {
    for (int i = 0; i < xs.length; i++) {
      xs[i] += 1; // Race xs[]
    }
  }

  @Task static void allOthers(@Index int i, @Count @Writes float[] forces) {
    for (int j = 0; j < forces.length; j++) {
      if (j != i) {
        forces[j] -= 1; // Race forces[]
      }
    }
  }

  @Task static void staticTemporary(@Index int i, @Count @Writes Vec[] vecs) {
    vecs[i].add(TEMPORARY.set(i, 0)); // Race Batches.TEMPORARY.x
  }

  @Task static void sharedTemporary(@Index int i, @Count @Writes World world, @Writes float[] out) {
    for (Enemy other : world.enemies) {
      world.temporary.set(other.health, 0); // Race world.temporary.x
      out[i] += world.temporary.x;
    }
  }

  @Task static void list(@Index int i, @Writes List<Integer> out) { out.add(i); } // Race out
  @Task static void payload(@Index int i, @WriteFuture List<Integer> out) { out.add(i); } // Race out
  @Task static void ownPayload(@Index int i, @WriteFuture Ints out) { out.add(i); } // Race out.size
  @Task static void set(@Index int i, World world) { world.seen.add(i); } // Race world.seen
  @Task static void map(@Index int i, @Writes World world) { world.named.put("e" + i, new Enemy()); } // Race world.named
  @Task static void bits(@Index int i, @Writes World world) { world.flags.set(i); } // Race world.flags
  @Task static void text(@Index int i, @Writes World world) { world.text.append(i); } // Race world.text
  @Task static void dice(@Index int i, @Writes World world, @Writes int[] out) { out[i] = world.dice.nextInt(); } // Race world.dice
  @Task static void buffer(@Index int i, @Writes java.nio.FloatBuffer floats) { floats.put(i); } // Race floats

  @Task static void inLambda(@RangeStart int start, @RangeEnd int end, @Count @Writes World world) {
    world.enemies.subList(start, end).forEach(
        enemy -> world.count += enemy.health); // Race world.count
  }

  @Task static void readAndShared(@Index int i, @Reads World world) { world.count++; } // Race world.count
}
