package racy;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.*;
import com.badlogic.gdx.graphics.g2d.*;
import com.badlogic.gdx.math.*;
import com.badlogic.gdx.utils.*;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import weft.*;
import weft.annotations.*;

/** libGDX and JOML, used wrongly. */
class Libraries {
  static class Enemy {
    final Vector2 position = new Vector2();
    final Array<Vector2> path = new Array<>();
  }

  @Task static void aim(@Reads Enemy player, @Writes Array<Enemy> enemies) { player.position.sub(enemies.first().position); } // Race player.position.x
  @Task static void byIndex(@Reads Array<Enemy> enemies) { enemies.get(0).position.nor(); } // Race enemies.items[].position.x
  @Task static void loop(@Reads Array<Enemy> enemies) { for (Enemy enemy : enemies) {} } // Race its loop writes enemies.iterable
  @Task static void forEach(@Reads Array<Enemy> enemies) { enemies.forEach(enemy -> {}); } // Race enemies.iterable
  @Task static void values(@Reads IntMap<Enemy> byId) { byId.values(); } // Race byId.values
  @Task static void sort(@ReadFuture FloatArray xs) { xs.sort(); } // Race xs.items[]
  @Task static void getter(@Reads Polygon polygon) { polygon.contains(1, 1); } // Race polygon.
  @Task static void spline(@Reads Bezier<Vector3> curve, @Writes Vector3 out) { curve.valueAt(out, 0.5f); } // Race curve.tmp
  @Task static void copied(@Reads Array<Enemy> enemies) { for (Enemy enemy : new Array<>(enemies)) enemy.position.nor(); } // Race enemies.items[].position.x

  @Task static void loops(@Index int i, @Writes Array<Enemy> enemies) { for (Enemy enemy : enemies) {} } // Race enemies.iterable
  @Task static void add(@Index int i, @Writes IntArray out) { out.add(i); } // Race out.size
  @Task static void put(@Index int i, @Writes ObjectIntMap<String> out) { out.put("e" + i, i); } // Race out.
  @Task static void remove(@Index int i, @Reads Enemy[] dead, @Writes Array<Enemy> all) { all.removeValue(dead[i], true); } // Race all.
  @Task static void bits(@Index int i, @Writes Bits seen) { seen.set(i); } // Race seen
  @Task static void pool(@Index int i, Pool<Enemy> pool) { pool.obtain(); } // Race pool.freeObjects.size
  @Task static void random(@Index int i, @Writes float[] xs) { xs[i] = MathUtils.random(); } // Race MathUtils.random.seed
  @Task static void rotate(@Index int i, @Count @Writes Vector3[] vecs) { vecs[i].rotate(Vector3.Y, 3); } // Race Matrix4.quat
  @Task static void sortOwn(@Index int i, @Count @Writes Array<Enemy> all) { all.get(i).path.sort((a, b) -> 0); } // Race Sort.instance
  @Task static void constant(@Index int i, @Count @Writes Color[] colours) { colours[i].set(Color.WHITE.mul(0.5f)); } // Race Color.WHITE

  @Task static void noDestination(@Reads Vector3f a, @Reads Vector3f b) { a.add(b); } // Race a.x
  @Task static void readDestination(@Reads Vector3fc a, @Reads Vector3f b) { a.add(a, b); } // Race b.x
  @Task static void intoArray(@Reads Matrix4f model, @Reads float[] values) { model.get(values); } // Race values[]
  @Task static void inverted(@Reads Matrix4f model) { model.invert(); } // Race model.
  @Task static void sharedDestination(@Index int i, @Count @Reads Vector3f[] vecs, @Reads Matrix4f model, Vector3f out) { model.transformPosition(vecs[i], out); } // Race out.x

  @Task static void clear() { Gdx.gl.glClear(0); } // WrongThread OpenGL
  @Task(queue = Queues.BACKGROUND) static void upload(Pixmap pixmap) { new Texture(pixmap); } // WrongThread OpenGL
  @Task(queue = Queues.WORK) static void draw(SpriteBatch batch) { batch.end(); } // WrongThread OpenGL
  @Task static void unload(Mesh mesh) { mesh.dispose(); } // WrongThread OpenGL
  @Task static void drawToAny(Batch batch) { batch.begin(); } // WrongThread OpenGL
}
