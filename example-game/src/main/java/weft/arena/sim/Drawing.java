package weft.arena.sim;

import weft.annotations.Count;
import weft.annotations.Index;
import weft.annotations.RangeEnd;
import weft.annotations.RangeStart;
import weft.annotations.ReadFuture;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.TaskGraph;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

/**
 * The systems that draw the world into a {@link View}: cull, list, sort, and fill in vertices. They
 * are a graph of their own, of which a frame runs one instance, with its own futures, for each
 * view.
 */
@TaskGraph
final class Drawing {
  private static final int CULL_BATCH = 4096;
  private static final float BOID_RADIUS = 6.5f;

  /** A calm boid's colour tells its heading, so that each stream in the flock stands out. */
  private static final int EASTWARD = 0x19e6c4;

  private static final int WESTWARD = 0x3f7bff;
  private static final int NORTHWARD = 0xc45cff;
  private static final int FRIGHTENED = 0xffb347;

  private Drawing() {}

  @Task
  static void aim(@Writes View view, @Reads Camera camera) {
    if (view.followsCamera) {
      view.x = camera.x;
      view.y = camera.y;
    }
  }

  /** A parallel for over ranges. The batches' findings are merged in the order of their indices. */
  @Task(batch = CULL_BATCH)
  static void cull(
      @RangeStart int start,
      @RangeEnd int end,
      @Count @Reads Flock flock,
      @Reads View view,
      @WriteFuture(merge = "addAll") VisibleBoids visible) {
    visible.expect(end - start);
    for (int i = start; i < end; i++) {
      if (flock.height[i] >= view.lowestBoid
          && view.sees(flock.x[i], flock.y[i], 2 * BOID_RADIUS)) {
        visible.add(i);
      }
    }
  }

  /** The first of five writers of the draw list, which take turns in the order that they stand. */
  @Task
  static void startList(
      @WriteFuture DrawList list, @ReadFuture VisibleBoids visible, @Reads Flock flock) {
    list.reserve(flock.size);
    list.skip(visible.size());
  }

  /** A parallel for on one payload: each index fills in one of the items that were skipped. */
  @Task
  static void listBoids(
      @Index int n,
      @WriteFuture DrawList list,
      @Count @ReadFuture VisibleBoids visible,
      @Reads Flock flock,
      @Reads View view) {
    int i = visible.get(n);
    float height = flock.height[i];
    float perSpeed = 1 / Maths.length(flock.vx[i], flock.vy[i]);
    float east = flock.vx[i] * perSpeed;
    float north = flock.vy[i] * perSpeed;
    int calm = Tint.mix(Tint.mix(WESTWARD, EASTWARD, (1 + east) / 2), NORTHWARD, north * 0.8f);
    int rgb = Tint.mix(calm, FRIGHTENED, flock.fear[i] * 1.3f);
    int tint = Tint.solid(Tint.mix(0x0b1030, rgb, 0.35f + 0.65f * height));
    int layer = (int) (height * DrawList.TOP_LAYER);
    float radius = BOID_RADIUS * (0.5f + 0.5f * height) * view.iconScale;
    list.get(n)
        .set(Sprite.DART, layer, flock.x[i], flock.y[i], radius, tint)
        .facing(east, north)
        .stretched(1.2f + 0.6f * flock.fear[i]);
  }

  @Task
  static void listAsteroids(
      @WriteFuture DrawList list, @Reads Asteroids asteroids, @Reads View view) {
    for (int i = 0; i < asteroids.size(); i++) {
      Asteroid rock = asteroids.get(i);
      float radius = rock.radius * 1.2f;
      if (view.sees(rock.x, rock.y, radius)) {
        Sprite look = Sprite.ROCKS.get(rock.look);
        list.add(look, DrawList.PLAY_LAYER, rock.x, rock.y, radius, Tint.solid(Tint.WHITE))
            .facing(rock.angle);
        list.add(
                look,
                DrawList.PLAY_LAYER,
                rock.x,
                rock.y,
                radius,
                Tint.glow(Tint.WHITE, rock.flash))
            .facing(rock.angle);
      } else {
        listPointer(list, rock, view);
      }
    }
  }

  /** An arrow at the edge of the view, which fades with the asteroid's distance. */
  private static void listPointer(DrawList list, Asteroid rock, View view) {
    float dx = rock.x - view.x;
    float dy = rock.y - view.y;
    float beyond =
        Math.max(
            Math.abs(dx) / (Arena.VIEW_WIDTH / 2f - 22),
            Math.abs(dy) / (Arena.VIEW_HEIGHT / 2f - 56));
    float distance = Maths.length(dx, dy);
    int tint = Tint.solid(Tint.mix(0, Tint.ALARM, 0.3f + 0.8f / beyond));
    list.add(
            Sprite.DART,
            DrawList.TOP_LAYER,
            view.x + dx / beyond,
            view.y + dy / beyond,
            9 + 3 * rock.size,
            tint)
        .facing(dx / distance, dy / distance);
  }

  @Task
  static void listShip(
      @WriteFuture DrawList list,
      @Reads Ship ship,
      @Reads Bullets bullets,
      @Reads View view,
      int tick) {
    int top = DrawList.TOP_LAYER;
    for (int i = 0; i < bullets.size(); i++) {
      Bullet bullet = bullets.get(i);
      float speed = Maths.length(bullet.vx, bullet.vy);
      list.add(Sprite.GLOW, top, bullet.x, bullet.y, 20, Tint.glow(Tint.ICE, 1))
          .facing(bullet.vx / speed, bullet.vy / speed)
          .stretched(2.6f);
    }
    if (!ship.isFlying()) {
      return;
    }
    if (ship.thrusting) {
      float x = ship.x - 32 * Maths.cos(ship.heading);
      float y = ship.y - 32 * Maths.sin(ship.heading);
      list.add(Sprite.GLOW, top, x, y, 24, Tint.glow(Tint.FIRE, 1))
          .facing(ship.heading)
          .stretched(2.2f + 0.5f * Maths.sin(tick * 0.37f));
    }
    float aura = ship.charge >= 1 ? 0.6f + 0.25f * Maths.sin(tick / 30f) : 0.25f;
    list.add(Sprite.GLOW, top, ship.x, ship.y, 110, Tint.glow(Tint.ICE, aura));
    list.add(Sprite.SHIP, top, ship.x, ship.y, 31 * view.iconScale, Tint.solid(Tint.WHITE))
        .facing(ship.heading);
    if (ship.shield > 0) {
      list.add(Sprite.RING, top, ship.x, ship.y, 46, Tint.glow(Tint.ICE, ship.shield));
    }
    if (ship.nova > 0) {
      float strength = 3 * (1 - ship.nova / Ship.NOVA_REACH);
      list.add(Sprite.RING, top, ship.x, ship.y, ship.nova * 1.1f, Tint.glow(Tint.ICE, strength));
    }
  }

  @Task
  static void listBursts(@WriteFuture DrawList list, @Reads Bursts bursts) {
    int top = DrawList.TOP_LAYER;
    for (int b = 0; b < bursts.size(); b++) {
      Burst burst = bursts.get(b);
      float left = Math.max(0, 1 - burst.age);
      float flash = left * left * left;
      list.add(Sprite.GLOW, top, burst.x, burst.y, burst.reach * 1.2f, Tint.glow(burst.rgb, flash));
      list.add(Sprite.RING, top, burst.x, burst.y, burst.wave(), Tint.glow(burst.rgb, flash));
      int tint = Tint.glow(Tint.mix(burst.rgb, Tint.WHITE, flash / 2), 1.5f * left);
      for (int i = 0; i < burst.sparks; i++) {
        float speed = Maths.length(burst.sparkVx[i], burst.sparkVy[i]);
        list.add(Sprite.GLOW, top, burst.sparkX[i], burst.sparkY[i], 7, tint)
            .facing(burst.sparkVx[i] / speed, burst.sparkVy[i] / speed)
            .stretched(1 + speed / 90);
      }
    }
  }

  @Task
  static void sort(@WriteFuture DrawOrder order, @ReadFuture DrawList list) {
    order.sort(list);
  }

  /** A parallel for whose count is not known until the sort is finished. */
  @Task
  static void fillVertices(
      @Index int position,
      @Count @ReadFuture DrawOrder order,
      @ReadFuture DrawList list,
      @Writes View view) {
    view.put(position, list.get(order.get(position)));
  }

  @Task
  static void finishView(@ReadFuture DrawOrder order, @Writes View view) {
    view.sprites = order.size();
  }
}
