package weft.arena.art;

import java.nio.IntBuffer;

/** A rectangle of a {@link Sheet}, which can be painted apart from the rest. */
public final class Patch {
  private final String name;
  private final int left;
  private final int top;
  private final int width;
  private final int height;
  private final Shader shader;

  /** The shader is asked for the middle of each pixel, counted from the sheet's corner. */
  Patch(String name, int left, int top, int width, int height, Shader shader) {
    this.name = name;
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
    this.shader = shader;
  }

  /** {@return what it shows} */
  public String name() {
    return name;
  }

  /** {@return its pixels, row by row, as RGBA with premultiplied alpha} This is the slow part. */
  public int[] paint() {
    int[] pixels = new int[width * height];
    for (int i = 0; i < pixels.length; i++) {
      int row = i / width;
      pixels[i] = shader.at(left + i % width + 0.5, top + row + 0.5);
    }
    return pixels;
  }

  /**
   * Copies painted pixels to their place.
   *
   * @param pixels what {@link #paint} returned
   * @param sheet the sheet's pixels, row by row
   * @param sheetWidth the length of those rows
   */
  public void copyInto(int[] pixels, IntBuffer sheet, int sheetWidth) {
    for (int row = 0; row < height; row++) {
      sheet.put((top + row) * sheetWidth + left, pixels, row * width, width);
    }
  }
}
