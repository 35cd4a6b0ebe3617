package weft.arena.window;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import weft.arena.sim.Arena;
import weft.arena.sim.Scene;

/** The whole arena in a corner of the page, with a frame around what the camera sees. */
final class Minimap {
  private static final float WIDTH = 200;
  private static final float HEIGHT = WIDTH * Arena.HEIGHT / Arena.WIDTH;
  private static final float LEFT = Pen.WIDTH - 48 - WIDTH;
  private static final float BOTTOM = Pen.HEIGHT - 80 - HEIGHT;

  /** One pixel of the page, in world units. */
  private static final float PIXEL = Arena.WIDTH / WIDTH;

  private Minimap() {}

  static void draw(Pen pen, Texture atlas, Scene scene) {
    SpriteBatch batch = pen.beginArenaIn(LEFT, BOTTOM, WIDTH, HEIGHT);
    pen.color(Pen.NIGHT, 0.9f).box(0, 0, Arena.WIDTH, Arena.HEIGHT);
    pen.color(Pen.ACCENT, 0.7f).outline(0, 0, Arena.WIDTH, Arena.HEIGHT, 3 * PIXEL);
    float left = scene.cameraX() - Arena.VIEW_WIDTH / 2f;
    float bottom = scene.cameraY() - Arena.VIEW_HEIGHT / 2f;
    pen.color(Pen.FAINT, 0.6f)
        .outline(left, bottom, Arena.VIEW_WIDTH, Arena.VIEW_HEIGHT, 1.5f * PIXEL);
    batch.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
    batch.draw(atlas, scene.minimap().vertices(), 0, scene.minimap().floats());
    pen.end();
  }
}
