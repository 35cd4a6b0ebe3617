package correct;

import correct.OwnPlaces.Enemy;
import correct.OwnPlaces.Vec;
import correct.OwnPlaces.World;
import java.util.*;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import weft.*;
import weft.annotations.*;

/** Tasks that read, and write only what is their own. */
class Readers {
  static class Ring implements Iterable<Enemy> {
    Enemy[] items = new Enemy[8];

    @Override
    public Iterator<Enemy> iterator() {
      return new Iterator<>() {
        int at;
        @Override public boolean hasNext() { return at < items.length; }
        @Override public Enemy next() { return items[at++]; }
      };
    }
  }

  /** A flyweight. */
  static class Cursor {
    float[] data;
    int at;

    Cursor over(float[] data) { this.data = data; return this; }
    float next() { return data[at++]; }
  }

  static class Ints {
    static final int[] NONE = {};
    int[] items = NONE;
    int size;

    void add(int item) {
      if (size == items.length) {
        items = Arrays.copyOf(items, size + 8);
      }
      items[size++] = item;
    }
  }

  static class Mesh {
    private float[] normals;
    private int hash;
    private boolean measured;
    private float area;

    float[] normals() {
      if (normals == null) {
        normals = new float[3];
        normals[0] = 1;
      }
      return normals;
    }

    float area() {
      if (!measured) {
        measure();
      }
      return area;
    }

    private void measure() { area = 4; measured = true; }

    int hash() {
      int known = hash;
      if (known == 0) {
        hash = known = Arrays.hashCode(normals);
      }
      return known;
    }
  }

  static class Hit { Enemy enemy; }

  static class Hits {
    final List<Hit> all = new ArrayList<>();
    void reset() { all.clear(); }
  }

  interface Brain { void think(Enemy enemy); }
  static class Idle implements Brain { @Override public void think(Enemy enemy) {} }
  static class Rash implements Brain { @Override public void think(Enemy enemy) { enemy.health--; } }

  static Vec copyOf(Vec vec) { return new Vec().set(vec.x, vec.y); }

  static Vec halved(Vec vec, boolean inPlace) {
    if (inPlace) {
      return vec.scale(0.5f);
    }
    return copyOf(vec).scale(0.5f);
  }

  static void forAll(List<Enemy> all, Consumer<Enemy> action) {
    for (Enemy enemy : all) {
      action.accept(enemy);
    }
  }

  enum Mode { PEEK, TAKE }

  static Enemy next(World world, Mode mode) {
    return switch (mode) {
      case PEEK -> world.enemies.get(0);
      case TAKE -> world.enemies.remove(0);
    };
  }

  static int depth(World world, int n) { return n == 0 ? world.frames : depth(world, n - 1); }

  @Task static void copy(@Reads Enemy player, @Writes Vec out) {
    Vec aim = player.position;
    aim = copyOf(aim);
    out.add(aim.scale(2));
    out.add(halved(player.position, false));
  }

  @Task static void copyOnWrite(@Reads Vec in, @Writes Vec out, boolean change) {
    Vec vec = change ? copyOf(in) : in;
    if (change) {
      vec.scale(2);
    }
    out.add(vec);
  }

  @Task static void cloned(@Reads float[] xs, @Reads Vec[] vecs) {
    float[] sorted = xs.clone();
    Arrays.sort(sorted);
    Arrays.copyOf(xs, 4)[0] = 1;
    Vec[] deep = vecs.clone();
    for (int i = 0; i < deep.length; i++) {
      deep[i] = copyOf(deep[i]);
    }
    deep[0].scale(2);
  }

  @Task static void localCollections(@Reads World world) {
    List<Enemy> near = new ArrayList<>(world.enemies);
    near.sort(Comparator.comparingInt(enemy -> enemy.health));
    near.removeIf(enemy -> enemy.boss);
    Collections.reverse(near);
    for (Iterator<Enemy> it = near.iterator(); it.hasNext(); ) {
      if (it.next().health < 0) {
        it.remove();
      }
    }
    Map<Enemy, Vec> forces = new HashMap<>();
    for (Enemy enemy : world.enemies) {
      forces.computeIfAbsent(enemy, key -> new Vec()).add(enemy.position);
    }
    forces.forEach((enemy, force) -> force.add(enemy.position));
    for (Map.Entry<Enemy, Vec> entry : forces.entrySet()) {
      entry.getValue().scale(2);
    }
    new HashMap<>(world.byId).keySet().remove(1);
  }

  @Task static void streams(@Reads World world) {
    world.enemies.stream().map(enemy -> copyOf(enemy.position)).forEach(vec -> vec.scale(2));
    world.enemies.stream().map(enemy -> enemy.position).reduce(new Vec(), Vec::add);
    world.enemies.stream().sorted(Comparator.comparingInt(enemy -> enemy.id)).collect(Collectors.toList()).clear();
    world.enemies.stream().collect(Collectors.groupingBy(enemy -> enemy.id)).get(1).clear();
  }

  @Task static void lambdas(@Reads World world, @Writes Vec centre) {
    forAll(world.enemies, enemy -> centre.add(enemy.position));
    world.enemies.stream().map(enemy -> enemy.position).forEach(centre::add);
    int[] count = {0};
    forAll(world.enemies, enemy -> count[0]++);
    Runnable never = () -> world.frames++;
  }

  @Task static void iterators(@Reads Ring ring, @Reads float[] data, @Writes Vec out) {
    for (Enemy enemy : ring) {
      out.add(enemy.position);
    }
    out.x = new Cursor().over(data).next();
  }

  @Task static void emptyArray(@Index int i) { new Ints().add(i); }

  @Task static void lazy(@Index int i, @Reads Mesh mesh, @Writes float[] out) {
    out[i] = mesh.normals()[0] + mesh.area() + mesh.hash();
  }

  @Task static void pointers(@ReadFuture Hits hits, @Writes World world) {
    for (Hit hit : hits.all) {
      hit.enemy.health--;
      hit.enemy.position.scale(2);
    }
  }

  @Task static void selection(@ReadFuture List<Enemy> visible, @Writes World world) {
    visible.forEach(enemy -> enemy.health--);
  }

  @Task static void eitherRoot(@Reads Vec a, @Writes Vec b, boolean which) { (which ? a : b).scale(2); }

  @Task static void unknownImplementation(@Reads Enemy enemy, Brain brain) { brain.think(enemy); }

  @Task static void mode(@Reads World world) { next(world, Mode.PEEK); }

  @Task static void recursive(@Reads World world, @Writes int[] out) { out[0] = depth(world, 3); }

  @Task static void handsOn(Scope scope, @Reads World world) {
    scope.continuation().writes(world).push("later", later -> world.frames++);
    Tasks_Readers.pushUndeclared(scope.continuation(), world);
  }

  @Task static void undeclared(World world) { world.frames++; }
}
