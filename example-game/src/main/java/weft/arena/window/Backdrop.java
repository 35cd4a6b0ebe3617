package weft.arena.window;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import weft.arena.sim.Arena;
import weft.arena.sim.Scene;

/** What lies behind the sprites: the far sky, and the arena's fence. */
final class Backdrop {
  /** How far the sky moves on screen when the camera moves by 1. */
  private static final float PARALLAX = 0.11f;

  private static final float SKY_SCALE = 1.2f;
  private static final int FENCE = 0x3f7bff;

  private final Texture sky;

  Backdrop(Texture sky) {
    this.sky = sky;
  }

  void draw(Pen pen, SpriteBatch batch, Scene scene) {
    float width = sky.getWidth() * SKY_SCALE;
    float height = sky.getHeight() * SKY_SCALE;
    float x = scene.cameraX() - (scene.cameraX() - Arena.WIDTH / 2f) * PARALLAX;
    float y = scene.cameraY() - (scene.cameraY() - Arena.HEIGHT / 2f) * PARALLAX;
    batch.disableBlending();
    batch.draw(sky, x - width / 2, y - height / 2, width, height);
    batch.enableBlending();
    pen.color(FENCE, 0.15f).outline(0, 0, Arena.WIDTH, Arena.HEIGHT, 30);
    pen.color(FENCE, 0.9f).outline(0, 0, Arena.WIDTH, Arena.HEIGHT, 5);
  }
}
