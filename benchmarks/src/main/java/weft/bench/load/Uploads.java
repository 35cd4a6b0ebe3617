package weft.bench.load;

import com.badlogic.gdx.graphics.Pixmap;
import java.nio.ByteBuffer;

/** Stands in for the graphics driver: an upload copies the pixels and sums the copy. */
final class Uploads {
  /** What a picture becomes. */
  record Texture(long checksum) {}

  private final ByteBuffer memory =
      ByteBuffer.allocateDirect(4 * Picture.LARGEST_SIDE * Picture.LARGEST_SIDE);
  private long lastNanos;

  Texture upload(Pixmap pixmap) {
    long start = System.nanoTime();
    memory.clear().put(pixmap.getPixels().duplicate().clear());
    var texture = new Texture(Picture.checksum(memory.flip()));
    lastNanos = System.nanoTime() - start;
    return texture;
  }

  /** How long the last upload since the previous call took, or 0 if there was none. */
  long takeLastNanos() {
    long nanos = lastNanos;
    lastNanos = 0;
    return nanos;
  }
}
