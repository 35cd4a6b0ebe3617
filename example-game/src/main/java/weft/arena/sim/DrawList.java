package weft.arena.sim;

import java.util.Arrays;

/** The sprites of one frame, in no useful order. */
final class DrawList {
  static final int LAYERS = 64;

  /** Asteroids and the ship fly here, between the far boids and the near ones. */
  static final int PLAY_LAYER = 44;

  static final int TOP_LAYER = LAYERS - 1;

  /** The most sprites that are not boids: sparks, and at most four for each other thing. */
  static final int MAX_OTHERS =
      Bursts.CAPACITY * Burst.MAX_SPARKS
          + 4 * (Bursts.CAPACITY + Asteroids.CAPACITY + Bullets.CAPACITY + 2);

  /** One sprite. Each option returns it again, for the next. */
  static final class Item {
    Sprite sprite = Sprite.GLOW;
    int layer;
    int tint;
    float x;
    float y;
    float forwardX;
    float forwardY;
    float halfLength;
    float halfWidth;

    Item set(Sprite sprite, int layer, float x, float y, float radius, int tint) {
      if (this.sprite != sprite) { // Storing a reference costs the collector's write barrier.
        this.sprite = sprite;
      }
      this.layer = layer;
      this.tint = tint;
      this.x = x;
      this.y = y;
      halfLength = radius;
      halfWidth = radius;
      return facing(1, 0);
    }

    /** Turns it to point along a unit vector. */
    Item facing(float unitX, float unitY) {
      forwardX = unitX;
      forwardY = unitY;
      return this;
    }

    Item facing(float heading) {
      return facing(Maths.cos(heading), Maths.sin(heading));
    }

    Item stretched(float factor) {
      halfLength *= factor;
      return this;
    }
  }

  private Item[] items = new Item[0];
  private int size;

  /** Makes room for a flock and all else, so that a busy screen makes no garbage. */
  void reserve(int boids) {
    if (items.length < boids + MAX_OTHERS) {
      items = new Item[boids + MAX_OTHERS];
      Arrays.setAll(items, i -> new Item());
    }
  }

  Item add(Sprite sprite, int layer, float x, float y, float radius, int tint) {
    return items[size++].set(sprite, layer, x, y, radius, tint);
  }

  /** Appends used items, for the caller to set. */
  void skip(int count) {
    size += count;
  }

  Item get(int index) {
    return items[index];
  }

  int size() {
    return size;
  }

  int capacity() {
    return items.length;
  }

  /** Having this method is what makes Weft pool a payload. The items are kept. */
  void reset() {
    size = 0;
  }
}
