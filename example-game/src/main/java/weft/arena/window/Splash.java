package weft.arena.window;

import com.badlogic.gdx.math.MathUtils;

/** The splash screen: threads that weave across the page as the load goes on, and fade with it. */
final class Splash {
  private static final int[] THREADS = {0x19e6c4, 0x3f7bff, 0xc45cff, Pen.WARM};
  private static final int LEFT = 340;
  private static final int LENGTH = Pen.WIDTH - 2 * LEFT;
  private static final int WARP_SPACING = 30;
  private static final int SEGMENT = 5;
  private static final float FADE_FROM = 0.75f;

  private float seconds;

  void draw(Pen pen, float progress, float delta) {
    seconds += delta;
    pen.beginPage();
    StrokeFont.drawCentred(pen.color(Pen.INK), "WEFT", 390, 96);
    for (int x = LEFT; x <= LEFT + LENGTH; x += WARP_SPACING) {
      pen.color(Pen.FAINT, 0.3f).line(x, 232, x, 338, 3);
    }
    float woven = LENGTH * Math.min(1, 0.04f + progress / FADE_FROM);
    for (int thread = 0; thread < THREADS.length; thread++) {
      pen.color(THREADS[thread]);
      for (int x = 0; x + SEGMENT <= woven; x += SEGMENT) {
        pen.line(LEFT + x, height(thread, x), LEFT + x + SEGMENT, height(thread, x + SEGMENT), 5);
      }
    }
    pen.color(0, (progress - FADE_FROM) / (1 - FADE_FROM)).box(0, 0, Pen.WIDTH, Pen.HEIGHT);
    pen.end();
  }

  private float height(int thread, float x) {
    return 252
        + 22 * thread
        + 8 * MathUtils.sin(MathUtils.PI * (x / WARP_SPACING + thread) - 7 * seconds);
  }
}
