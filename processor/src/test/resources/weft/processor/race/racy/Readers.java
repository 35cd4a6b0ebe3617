package racy;

import java.util.*;
import racy.Model.*;
import weft.*;
import weft.annotations.*;

/** Tasks that write what they declare that they read. */
class Readers {
  enum Key { LEFT }

  int ticks;

  static boolean isDown(int[] keys, Key key) { return keys[key.ordinal()] > 0; }

  @Task static void field(@Reads Enemy enemy) { enemy.health = 0; } // Race enemy.health
  @Task static void element(@Reads float[] xs) { xs[0] = 1; } // Race xs[0]
  @Task static void future(@ReadFuture Vec vec) { vec.x = 1; } // Race vec.x
  @Task @Reads void receiver() { ticks++; } // Race this.ticks

  @Task static void alias(@Reads Enemy player, @Writes List<Enemy> enemies) {
    Vec aim = player.position();
    aim.scale(2); // Race player.position.x
  }

  @Task static void fluent(@Reads Enemy player) {
    player
        .position()
        .scale(2) // Race player.position.x
        .scale(3);
  }

  @Task static void twoParameters(@Reads Vec a, @Reads Vec b) {
    a.scale(2); // Race a.x
    a.scale(3);
    b.scale(2); // Race b.x
  }

  @Task static void helper(@Reads World world) { Model.hurt(world.player); } // Race world.player.health
  @Task static void flag(@Reads Vec vec) { Model.halve(vec, true); } // Race vec.x
  @Task static void dirtyFlag(@Reads World world) { world.area(); } // Race world.area
  @Task static void soleImplementation(@Reads Enemy enemy, Weapon weapon) { weapon.fire(enemy); } // Race enemy.health
  @Task static void wrapped(@Reads Enemy a, @Writes Vec b) { new Pair(a, new Enemy()).first().health--; } // Race a.health
  @Task static void linked(@Reads Enemy head) { for (Enemy at = head.next; at != null; at = at.next) at.health--; } // Race head.next.health

  @Task static void forEachLoop(@Reads World world) {
    for (Enemy enemy : world.enemies) {
      enemy.health--; // Race world.enemies[].health
    }
  }

  @Task static void lambda(@Reads World world) {
    world.each(
        enemy -> {
          enemy.health--; // Race world.enemies[].health
        });
  }

  @Task static void anonymous(@Reads World world) {
    world.each(new java.util.function.Consumer<Enemy>() { // Race world.enemies[].health
      @Override public void accept(Enemy enemy) { enemy.health--; }
    });
  }

  @Task static void captured(@Reads Vec sum, @Reads List<Vec> all) { all.forEach(sum::add); } // Race sum.x
  @Task static void reference(@Reads List<Enemy> all) { all.forEach(Model::hurt); } // Race all[].health
  @Task static void stream(@Reads List<Enemy> all) { all.stream().filter(each -> each.health > 0).map(Enemy::position).forEach(Vec::zero); } // Race all[].position.x
  @Task static void reduce(@Reads List<Vec> all) { all.stream().reduce(Vec::add); } // Race all[].x
  @Task static void optional(@Reads List<Enemy> all) { all.stream().findFirst().ifPresent(Model::hurt); } // Race all[].health
  @Task static void collected(@Reads List<Enemy> all) { all.stream().collect(java.util.stream.Collectors.toList()).get(0).health--; } // Race all[].health
  @Task static void shallowCopy(@Reads World world) { new ArrayList<>(world.enemies).get(0).health--; } // Race world.enemies[].health
  @Task static void shallowClone(@Reads Vec[] vecs) { vecs.clone()[0].zero(); } // Race vecs[].x
  @Task static void mapValue(@Reads World world) { world.named.get("boss").health--; } // Race world.named[].health
  @Task static void mapEntries(@Reads World world) { for (var entry : world.named.entrySet()) entry.getValue().health--; } // Race world.named[].health
  @Task static void mapForEach(@Reads World world) { world.named.forEach((name, enemy) -> enemy.health--); } // Race world.named[].health
  @Task static void setValue(@Reads World world) { world.named.entrySet().forEach(entry -> entry.setValue(null)); } // Race world.named[]
  @Task static void keys(@Reads Map<Enemy, String> names) { for (Enemy enemy : names.keySet()) enemy.health--; } // Race names.key.health
  @Task static void removeKey(@Reads World world) { world.named.keySet().remove("boss"); } // Race world.named
  @Task static void comparator(@Reads Vec aim, @Writes List<Vec> all) { all.sort(Comparator.comparingDouble(each -> aim.add(each).x)); } // Race aim.x
  @Task static void afterAMode(@Reads Vec vec, @Reads int[] keys) { if (isDown(keys, Key.LEFT)) vec.x--; } // Race vec.x
  @Task static void add(@Reads List<Integer> xs) { xs.add(1); } // Race xs
  @Task static void set(@Reads List<Integer> xs) { xs.set(0, 1); } // Race xs[]
  @Task static void put(@Reads Map<String, Vec> map) { map.computeIfAbsent("a", key -> new Vec()); } // Race map
  @Task static void sort(@ReadFuture List<Integer> xs) { Collections.sort(xs); } // Race xs
  @Task static void sortArray(@Reads int[] xs) { Arrays.sort(xs); } // Race xs[]
  @Task static void copyInto(@Reads int[] xs, @Reads int[] ys) { System.arraycopy(xs, 0, ys, 0, 1); } // Race ys[]
  @Task static void poll(@Reads World world) { world.events.poll(); } // Race world.events
  @Task static void view(@Reads World world) { world.named.values().removeIf(each -> each.health < 0); } // Race world.named
  @Task static void iterator(@Reads Level level) { level.enemies().iterator().remove(); } // Race level.enemies
  @Task static void buffer(@Reads java.nio.FloatBuffer floats) { floats.get(); } // Race floats

  @Task static void afterTheLock(@Reads World world) {
    synchronized (world.lock) {
      world.count++;
    }
    world.total++; // Race world.total
  }

  static void note(World world) {
    if (world.progress == 0) {
      return;
    }
    System.out.println("Under way");
  }

  @Task static void afterATestOfAVolatile(@Reads World world) {
    note(world);
    world.total++; // Race world.total
  }

  @Task @Reads(Vec.class) @Writes(Enemy.class) static void ofClass(World world) {
    world.player.health--;
    world.player.position().zero(); // Race world.player.position.x
  }
}
