package weft.arena.window;

/** Large capitals and digits made of lines, as on a vector display. */
final class StrokeFont {
  private static final String CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789^";

  /**
   * Each glyph's strokes, apart by spaces. A stroke is a run of points: x 0 to 4, then y 0 to 6.
   */
  private static final String[] GLYPHS =
      """
      0004264440 0242,00063645443303 3342413000,4130100105163645,00063645413000,40000646 0333,\
      000646 0333,45361605011030414323,0006 4046 0343,1030 2026 1636,0110304146,0006 460340,060040,\
      0006234640,00064046,100105163645413010,00063645443303,100105163645413010 2240,\
      00063645443303 2340,011030414233130405163645,2026 0646,060110304146,062046,0600234046,\
      0046 0640,062346 2320,06460040,100105163645413010,152620 1030,0516364544010040,\
      05163645443323 334241301001,30360242,4606043443413000,36160501103041423303,064610,\
      13040516364544331302011030414233,10304145361605041343,0026402200\
      """
          .split(",", -1);

  /** The character that is drawn as a little ship. */
  static final char SHIP = '^';

  private static final float GLYPH_WIDTH = 4;
  private static final float GLYPH_HEIGHT = 6;
  private static final float ADVANCE = 6;

  private StrokeFont() {}

  static float width(CharSequence text, float height) {
    return ((text.length() - 1) * ADVANCE + GLYPH_WIDTH) * height / GLYPH_HEIGHT;
  }

  static void drawCentred(Pen pen, CharSequence text, float y, float height) {
    draw(pen, text, (Pen.WIDTH - width(text, height)) / 2, y, height);
  }

  /** Draws in the pen's colour, from the lower left corner. Other characters leave a space. */
  static void draw(Pen pen, CharSequence text, float x, float y, float height) {
    float unit = height / GLYPH_HEIGHT;
    for (int i = 0; i < text.length(); i++) {
      int index = CHARACTERS.indexOf(text.charAt(i));
      if (index >= 0) {
        drawGlyph(pen, GLYPHS[index], x + i * ADVANCE * unit, y, unit);
      }
    }
  }

  private static void drawGlyph(Pen pen, String glyph, float left, float bottom, float unit) {
    float width = 1.6f + unit * 0.62f;
    for (int at = 0; at < glyph.length(); at += glyph.charAt(at) == ' ' ? 1 : 2) {
      if (glyph.charAt(at) == ' ') {
        continue;
      }
      float x = left + (glyph.charAt(at) - '0') * unit;
      float y = bottom + (glyph.charAt(at + 1) - '0') * unit;
      pen.dot(x, y, width);
      if (at + 2 < glyph.length() && glyph.charAt(at + 2) != ' ') {
        float nextX = left + (glyph.charAt(at + 2) - '0') * unit;
        float nextY = bottom + (glyph.charAt(at + 3) - '0') * unit;
        pen.line(x, y, nextX, nextY, width);
      }
    }
  }
}
