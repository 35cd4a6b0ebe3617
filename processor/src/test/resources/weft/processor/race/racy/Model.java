package racy;

import java.util.*;
import java.util.function.Consumer;

/** What the racy tasks work on. */
class Model {
  static class Vec {
    float x;
    float y;

    Vec set(float x, float y) { this.x = x; this.y = y; return this; }
    Vec add(Vec other) { return set(x + other.x, y + other.y); }
    Vec scale(float factor) { return set(x * factor, y * factor); }
    void zero() { set(0, 0); }
  }

  static class Enemy {
    private final Vec position = new Vec();
    Enemy next;
    int kind;
    int health;

    Vec position() { return position; }
    int getHealth() { return health; }
    void setHealth(int health) { this.health = health; }
  }

  static class World {
    final List<Enemy> enemies = new ArrayList<>();
    final Map<String, Enemy> named = new HashMap<>();
    final Set<Integer> seen = new HashSet<>();
    final Queue<Integer> events = new ArrayDeque<>();
    final BitSet flags = new BitSet();
    final StringBuilder text = new StringBuilder();
    final SplittableRandom dice = new SplittableRandom();
    final Enemy player = new Enemy();
    final Vec temporary = new Vec();
    final Object lock = new Object();
    volatile int progress;
    float total;
    float best;
    int count;
    private boolean dirty;
    private float area;

    int size() { return enemies.size(); }
    void touch() { dirty = true; }

    float area() {
      if (dirty) {
        area = total * 2;
        dirty = false;
      }
      return area;
    }

    void each(Consumer<Enemy> action) {
      for (int i = 0; i < enemies.size(); i++) {
        action.accept(enemies.get(i));
      }
    }
  }

  interface Weapon { void fire(Enemy target); }

  static class Laser implements Weapon { @Override public void fire(Enemy target) { target.health--; } }

  record Pair(Enemy first, Enemy second) {}

  record Level(List<Enemy> enemies) {}

  static void hurt(Enemy enemy) { enemy.setHealth(enemy.getHealth() - 1); }

  static void halve(Vec vec, boolean inPlace) { (inPlace ? vec : new Vec()).scale(0.5f); }
}
