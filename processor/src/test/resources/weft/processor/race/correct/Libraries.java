package correct;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.*;
import com.badlogic.gdx.graphics.g2d.*;
import com.badlogic.gdx.math.*;
import com.badlogic.gdx.utils.*;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import weft.*;
import weft.annotations.*;

/** libGDX and JOML, used rightly. */
class Libraries {
  static final Logger LOG = new Logger("game");

  static class Enemy {
    final Vector2 position = new Vector2();
    final Vector3 centre = new Vector3();
    final Rectangle bounds = new Rectangle();
    final Array<Vector2> path = new Array<>();
    final RandomXS128 dice = new RandomXS128(1);
    boolean visible;
  }

  @Task static void chase(@Index int i, @Count @Writes Array<Enemy> enemies, @Reads Vector2 player, @Scratch Vector2 step) {
    Enemy enemy = enemies.get(i);
    enemy.position.add(step.set(player).sub(enemy.position).limit(2)).mulAdd(player.cpy().nor(), enemy.dice.nextFloat());
    for (Vector2 point : enemy.path) {
      point.rotateDeg(MathUtils.sin(i));
    }
    enemy.path.add(new Vector2(player));
    LOG.info("chased");
  }

  @Task static void cull(@Index int i, @Count @Writes Array<Enemy> enemies, @Reads Camera camera, @Reads Rectangle view, @Reads Matrix4 world) {
    Enemy enemy = enemies.get(i);
    enemy.visible = camera.frustum.sphereInFrustum(enemy.centre.mul(world), 1) && Intersector.overlaps(view, enemy.bounds);
  }

  @Task static void ownIterators(@Reads Array<Enemy> enemies, @Reads ObjectMap<String, Enemy> named, @Writes Vector2 sum) {
    for (Enemy enemy : new Array.ArrayIterator<>(enemies)) {
      sum.add(enemy.position);
    }
    for (ObjectMap.Entry<String, Enemy> entry : new ObjectMap.Entries<>(named)) {
      sum.add(entry.value.position);
    }
    Array<Enemy> copy = new Array<>(enemies);
    copy.reverse();
    for (Enemy enemy : copy) {
      sum.add(enemy.position);
    }
    copy.removeValue(named.get("boss"), true);
  }

  @Task static void primitives(@Index int i, @Count @Writes FloatArray xs, @Writes IntMap<Enemy> byId, @Reads IntSet dead, @WriteFuture(merge = "addAll") IntArray out) {
    xs.incr(i, 1);
    byId.get(i).position.scl(2);
    if (dead.contains(i)) {
      out.add(i);
    }
  }

  @Task static void colours(@Index int i, @Count @Writes Color[] colours, @Reads Color tint) {
    colours[i].set(Color.WHITE).lerp(tint, Interpolation.smooth.apply(0.5f));
  }

  static class Tools {
    final Sort sort = new Sort();
    final Array<Enemy> near = new Array<>();
    final Matrix4f model = new Matrix4f();
    final Pool<Vector2> pool = new DefaultPool<>(Vector2::new);

    void reset() { near.clear(); }
  }

  @Task static void tools(@Index int i, @Reads Array<Enemy> enemies, @Scratch Tools tools, @Writes java.nio.FloatBuffer out) {
    tools.near.addAll(enemies);
    tools.sort.sort(tools.near, (a, b) -> Float.compare(a.position.x, b.position.x));
    tools.pool.free(tools.pool.obtain());
    tools.model.identity().translate(i, 0, 0).get(16 * i, out);
  }

  @Task(batch = 128) static void wholeWords(@Index int i, @Reads Bits alive, @Writes Bits seen) {
    if (alive.get(i)) {
      seen.set(i);
    }
  }

  @Task static void animate(@Index int i, @Count @Writes TextureRegion[] frames, @Reads Animation<TextureRegion> walk) {
    frames[i] = walk.getKeyFrame(i / 60f);
  }

  @Task static void destinations(@Index int i, @Count @Writes Vector3f[] out, @Reads Vector3f in, @Reads Vector3fc up, @Reads Matrix4f model, @Reads Quaternionf turn, @Scratch Matrix4f inverse) {
    in.add(up, out[i]).normalize();
    up.cross(in, out[i]);
    model.invert(inverse).transformPosition(in, out[i]);
    turn.transform(in, out[i]);
    model.mul(model, new Matrix4f()).translate(in).getTranslation(out[i]);
  }

  @Task static void decode(@Reads Texture texture, @Writes TextureRegion region) {
    Pixmap pixmap = new Pixmap(texture.getWidth(), 4, Pixmap.Format.RGBA8888);
    pixmap.fill();
    region.setRegion(texture);
    Gdx.app.postRunnable(() -> new Texture(pixmap));
  }

  @Task(queue = Queues.MAIN) static void draw(SpriteBatch batch, @Reads Texture texture) { batch.begin(); }

  @Task(queue = "render") static void onOwnThread(Texture texture) { texture.bind(); }

  @Task static void upload(Fiber fiber, Pixmap pixmap) throws Exception {
    fiber.runOn(Queues.MAIN, () -> Gdx.gl.glFlush());
    fiber.callOn(Queues.MAIN, () -> new Texture(pixmap));
  }
}
