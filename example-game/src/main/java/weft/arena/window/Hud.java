package weft.arena.window;

import com.badlogic.gdx.Application.ApplicationType;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Align;
import weft.arena.sim.Scene;

/** All the words over the world: the score, the menus and the list of keys. */
final class Hud {
  /** The height of the list of keys, along the bottom. */
  static final int KEYS_HEIGHT = 28;

  private static final String FLYING_KEYS =
      keys("Left/Right", "turn", "Up", "thrust", "Space", "fire", "Down", "nova", "Esc", "pause");
  private static final String ENGINE_KEYS =
      onDesktop()
          ? keys("Tab", "profiler", "R", "save report", "M", "mode", "1-9 - +", "threads")
          : keys("Tab", "profiler", "M", "mode");
  private static final String MENU_KEYS =
      onDesktop() ? keys("Enter", "play", "Q", "quit") : keys("Enter", "play");
  private static final String PAUSE_KEYS = keys("Esc", "go on", "Q", "give up");
  private static final String GAME_OVER_KEYS = keys("Enter", "play again", "Esc", "menu");

  private static final float MARGIN = 48;
  private static final float TOP_ROW = Pen.HEIGHT - 62;
  private static final float MIDDLE = Pen.WIDTH / 2f;
  private static final float METER_WIDTH = 200;
  private static final float FADE_IN_SECONDS = 0.5f;
  private static final float BANNER_SECONDS = 2.5f;

  private final Flow flow;
  private final StringBuilder text = new StringBuilder();
  private String engine = "";
  private String notice = "";
  private float noticeLeft;
  private float seconds;

  Hud(Flow flow) {
    this.flow = flow;
  }

  /** A page in a browser has no files to save, no threads to choose, and no way to quit. */
  static boolean onDesktop() {
    return Gdx.app.getType() != ApplicationType.WebGL;
  }

  /** Takes pairs of a key and what it does, and colours the keys with libGDX's markup. */
  private static String keys(String... pairs) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < pairs.length; i += 2) {
      line.append(i == 0 ? "" : "      ")
          .append("[#4fe6d0]")
          .append(pairs[i])
          .append("[]  ")
          .append(pairs[i + 1]);
    }
    return line.toString();
  }

  void advance(float delta) {
    seconds += delta;
    noticeLeft -= delta;
  }

  void showEngine(String description) {
    engine = description;
  }

  void tell(String message) {
    notice = message.replace("[", "[[");
    noticeLeft = 4;
  }

  void draw(Pen pen, Scene scene) {
    switch (flow.state()) {
      case MENU -> drawMenu(pen);
      case PLAY -> drawPlay(pen, scene);
      case PAUSE -> drawPause(pen, scene);
      case GAME_OVER -> drawGameOver(pen, scene);
    }
    pen.color(Pen.NIGHT, 0.85f).box(0, 0, Pen.WIDTH, KEYS_HEIGHT);
    pen.color(Pen.FAINT).text(FLYING_KEYS, 16, 20, Align.left);
    pen.text(ENGINE_KEYS, Pen.WIDTH - 160, 20, Align.right);
    pen.color(Pen.INK).text(engine, Pen.WIDTH - 16, 20, Align.right);
    if (noticeLeft > 0) {
      pen.color(Pen.WARM, noticeLeft).text(notice, MIDDLE, TOP_ROW - 34, Align.center);
    }
    if (seconds < FADE_IN_SECONDS) {
      pen.color(0, 1 - seconds / FADE_IN_SECONDS).box(0, 0, Pen.WIDTH, Pen.HEIGHT);
    }
  }

  private static void drawMenu(Pen pen) {
    drawBanner(pen, "WEFT ARENA", Pen.INK, MENU_KEYS);
    pen.color(Pen.INK)
        .text(
            "Shoot the asteroids. Fly through the flock to scatter it: that charges your nova.",
            MIDDLE,
            420,
            Align.center);
  }

  private void drawPlay(Pen pen, Scene scene) {
    drawStatus(pen, scene);
    if (scene.wave() > 0 && scene.waveAge() < BANNER_SECONDS) {
      pen.color(Pen.INK, 2 * (BANNER_SECONDS - scene.waveAge()));
      StrokeFont.drawCentred(pen, blank().append("WAVE ").append(scene.wave()), 510, 44);
    }
  }

  private void drawPause(Pen pen, Scene scene) {
    drawStatus(pen, scene);
    drawBanner(pen, "PAUSED", Pen.INK, PAUSE_KEYS);
  }

  private void drawGameOver(Pen pen, Scene scene) {
    drawBanner(pen, "GAME OVER", Pen.ALARM, GAME_OVER_KEYS);
    blank().append("SCORE ").append(scene.points()).append("   BEST ").append(flow.best());
    StrokeFont.drawCentred(pen.color(Pen.WARM), text, 404, 20);
  }

  private static void drawBanner(Pen pen, String title, int rgb, String keys) {
    pen.color(Pen.NIGHT, 0.8f).box(0, 330, Pen.WIDTH, 250);
    pen.color(Pen.ACCENT, 0.5f).box(0, 330, Pen.WIDTH, 1);
    pen.box(0, 580, Pen.WIDTH, 1);
    StrokeFont.drawCentred(pen.color(rgb), title, 462, 78);
    pen.color(Pen.INK).text(keys, MIDDLE, 374, Align.center);
  }

  private void drawStatus(Pen pen, Scene scene) {
    StrokeFont.draw(pen.color(Pen.INK), blank().append(scene.points()), MARGIN, TOP_ROW, 28);
    pen.color(Pen.FAINT)
        .text(blank().append("wave ").append(scene.wave()), MARGIN, TOP_ROW - 12, Align.left);

    blank();
    for (int i = 0; i < scene.lives(); i++) {
      text.append(StrokeFont.SHIP);
    }
    StrokeFont.draw(
        pen.color(Pen.INK), text, Pen.WIDTH - MARGIN - StrokeFont.width(text, 26), TOP_ROW, 26);

    boolean ready = scene.charge() >= 1;
    float left = MIDDLE - METER_WIDTH / 2;
    pen.color(Pen.NIGHT, 0.75f).box(left - 10, TOP_ROW - 14, METER_WIDTH + 20, 44);
    pen.color(Pen.FAINT, 0.3f).box(left, TOP_ROW + 14, METER_WIDTH, 7);
    pen.color(ready ? Pen.WARM : Pen.ACCENT, ready ? 0.8f + 0.2f * MathUtils.sin(12 * seconds) : 1);
    pen.box(left, TOP_ROW + 14, METER_WIDTH * scene.charge(), 7);
    pen.text(
        ready ? "nova ready: press Down" : "scatter boids to charge",
        MIDDLE,
        TOP_ROW + 6,
        Align.center);
  }

  private StringBuilder blank() {
    text.setLength(0);
    return text;
  }
}
