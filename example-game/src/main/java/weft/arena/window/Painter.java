package weft.arena.window;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import weft.Queues;
import weft.annotations.After;
import weft.annotations.Reads;
import weft.annotations.Signal;
import weft.annotations.Task;
import weft.annotations.TaskGraph;
import weft.arena.sim.Scene;

/**
 * Every GL call of a frame. The tasks run on the main thread, inside libGDX's {@code render()}.
 * They pass each other no data, only an order: each paints over the last.
 */
@TaskGraph
final class Painter {
  interface WorldDrawn {}

  interface HudDrawn {}

  private final Pen pen;
  private final Backdrop backdrop;
  private final Texture atlas;

  Painter(Pen pen, Backdrop backdrop, Texture atlas) {
    this.pen = pen;
    this.backdrop = backdrop;
    this.atlas = atlas;
  }

  @Task(queue = Queues.MAIN)
  @Signal(WorldDrawn.class)
  void drawWorld(@Reads Scene scene) {
    SpriteBatch batch = pen.beginWorld(scene.cameraX(), scene.cameraY());
    backdrop.draw(pen, batch, scene);
    batch.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
    batch.draw(atlas, scene.vertices(), 0, scene.floats());
    pen.end();
    Minimap.draw(pen, atlas, scene);
  }

  @Task(queue = Queues.MAIN)
  @After(WorldDrawn.class)
  @Signal(HudDrawn.class)
  void drawHud(@Reads Scene scene, Hud hud) {
    pen.beginPage();
    hud.draw(pen, scene);
    pen.end();
  }

  @Task(queue = Queues.MAIN)
  @After(HudDrawn.class)
  void drawProfiler(ProfilerOverlay overlay) {
    pen.beginPage();
    overlay.draw(pen);
    pen.end();
  }
}
