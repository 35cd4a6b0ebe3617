package weft.arena.window;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.HdpiUtils;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import weft.arena.sim.Arena;

/** Draws boxes, lines and small text. It needs nothing that is loaded, so the splash can use it. */
final class Pen implements Disposable {
  /** The page that all but the world is laid out on, whatever the window's size. Y points up. */
  static final int WIDTH = 1280;

  static final int HEIGHT = 720;

  static final int INK = 0xe8f1ff;
  static final int FAINT = 0x9aa8cc;
  static final int ACCENT = 0x4fe6d0;
  static final int WARM = 0xffb347;
  static final int ALARM = 0xff4f6e;
  static final int NIGHT = 0x050714;

  private static final int DOT = 16;
  private static final int MOST_SPRITES_IN_A_BATCH = 8191;

  private final SpriteBatch batch = new SpriteBatch(MOST_SPRITES_IN_A_BATCH);
  private final Viewport viewport = new FitViewport(WIDTH, HEIGHT);
  private final Matrix4 worldProjection = new Matrix4();
  private final BitmapFont font = new BitmapFont();
  private final Color color = new Color();
  private final Texture dot = softDot();
  private final TextureRegion solid = new TextureRegion(dot, 0.5f, 0.5f, 0.5f, 0.5f);
  private final TextureRegion stroke = new TextureRegion(dot, 0.5f, 0f, 0.5f, 1f);

  Pen() {
    font.getRegion().getTexture().setFilter(TextureFilter.Linear, TextureFilter.Linear);
    font.getData().markupEnabled = true;
  }

  private static Texture softDot() {
    Pixmap pixmap = new Pixmap(DOT, DOT, Pixmap.Format.RGBA8888);
    pixmap.setBlending(Pixmap.Blending.None);
    float middle = (DOT - 1) / 2f;
    for (int y = 0; y < DOT; y++) {
      for (int x = 0; x < DOT; x++) {
        float alpha = MathUtils.clamp((middle - Vector2.dst(x, y, middle, middle)) / 3, 0, 1);
        pixmap.drawPixel(x, y, Color.rgba8888(1, 1, 1, alpha));
      }
    }
    Texture texture = new Texture(pixmap);
    texture.setFilter(TextureFilter.Linear, TextureFilter.Linear);
    pixmap.dispose();
    return texture;
  }

  void resize(int width, int height) {
    viewport.update(width, height, true);
  }

  void beginPage() {
    begin(viewport.getCamera().combined);
  }

  /** Begins to draw in world units, and returns the batch, for textures. */
  SpriteBatch beginWorld(float cameraX, float cameraY) {
    begin(
        worldProjection.setToOrtho2D(
            cameraX - Arena.VIEW_WIDTH / 2f,
            cameraY - Arena.VIEW_HEIGHT / 2f,
            Arena.VIEW_WIDTH,
            Arena.VIEW_HEIGHT));
    return batch;
  }

  /** Begins to draw the whole arena, in world units, into a box of the page that clips it. */
  SpriteBatch beginArenaIn(float x, float y, float width, float height) {
    float scale = (float) viewport.getScreenWidth() / WIDTH;
    HdpiUtils.glViewport(
        viewport.getScreenX() + Math.round(x * scale),
        viewport.getScreenY() + Math.round(y * scale),
        Math.round(width * scale),
        Math.round(height * scale));
    begin(worldProjection.setToOrtho2D(0, 0, Arena.WIDTH, Arena.HEIGHT));
    return batch;
  }

  private void begin(Matrix4 projection) {
    batch.setProjectionMatrix(projection);
    batch.setBlendFunction(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
    batch.setColor(Color.WHITE);
    batch.begin();
  }

  void end() {
    batch.end();
    viewport.apply();
  }

  Pen color(int rgb, float alpha) {
    Color.rgb888ToColor(color, rgb);
    color.a = MathUtils.clamp(alpha, 0, 1);
    batch.setColor(color);
    return this;
  }

  Pen color(int rgb) {
    return color(rgb, 1);
  }

  void box(float x, float y, float width, float height) {
    batch.draw(solid, x, y, width, height);
  }

  void line(float x0, float y0, float x1, float y1, float width) {
    float length = Vector2.dst(x0, y0, x1, y1);
    float degrees = MathUtils.atan2Deg(y1 - y0, x1 - x0);
    batch.draw(stroke, x0, y0 - width / 2, 0, width / 2, length, width, 1, 1, degrees);
  }

  void outline(float x, float y, float width, float height, float lineWidth) {
    line(x, y, x + width, y, lineWidth);
    line(x, y + height, x + width, y + height, lineWidth);
    line(x, y, x, y + height, lineWidth);
    line(x + width, y, x + width, y + height, lineWidth);
  }

  void dot(float x, float y, float width) {
    batch.draw(dot, x - width / 2, y - width / 2, width, width);
  }

  /** Writes a line of small text that hangs from y. The alignment is one of libGDX's Align. */
  void text(CharSequence text, float x, float y, int align) {
    font.setColor(color);
    font.draw(batch, text, x, y, 0, align, false);
  }

  @Override
  public void dispose() {
    batch.dispose();
    font.dispose();
    dot.dispose();
  }
}
