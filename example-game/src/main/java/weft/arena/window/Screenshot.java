package weft.arena.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** A picture of the window, as a PNG. */
public final class Screenshot {
  private final ByteArrayOutputStream png = new ByteArrayOutputStream();

  private Screenshot() {}

  /** Reads what has been drawn in this frame. */
  static Screenshot take() {
    Pixmap pixmap =
        Pixmap.createFromFrameBuffer(
            0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
    PixmapIO.PNG encoder = new PixmapIO.PNG();
    try {
      // Blending leaves holes in the alpha, which a window ignores and a picture would show.
      ByteBuffer pixels = pixmap.getPixels();
      for (int alpha = 3; alpha < pixels.limit(); alpha += 4) {
        pixels.put(alpha, (byte) 0xff);
      }
      Screenshot screenshot = new Screenshot();
      encoder.write(screenshot.png, pixmap);
      return screenshot;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      encoder.dispose();
      pixmap.dispose();
    }
  }

  /**
   * Writes the picture.
   *
   * @param file where to
   * @throws IOException if it cannot be written
   */
  public void save(Path file) throws IOException {
    try {
      Files.write(file, png.toByteArray());
    } catch (IOException e) {
      throw new IOException("cannot save the screenshot: " + e, e);
    }
  }
}
