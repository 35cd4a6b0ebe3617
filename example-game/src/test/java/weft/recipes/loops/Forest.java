package weft.recipes.loops;

import weft.annotations.Index;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

/** A map on which fire spreads to the four neighbours of a burning cell. */
final class Forest {
  static final int CHUNK = 32;

  final int width;
  final int height;
  final boolean[] burning;

  Forest(int width, int height) {
    this.width = width;
    this.height = height;
    burning = new boolean[width * height];
  }

  int columns() {
    return (width + CHUNK - 1) / CHUNK;
  }

  int chunks() {
    return columns() * ((height + CHUNK - 1) / CHUNK);
  }

  boolean catchesFire(int x, int y) {
    return burns(x, y) || burns(x - 1, y) || burns(x + 1, y) || burns(x, y - 1) || burns(x, y + 1);
  }

  private boolean burns(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height && burning[y * width + x];
  }

  @Task
  @WriteFuture(merge = "sum")
  static int spread(@Index int chunk, @Reads Forest now, @Writes Forest next) {
    int left = chunk % now.columns() * CHUNK;
    int top = chunk / now.columns() * CHUNK;
    int fires = 0;
    for (int y = top; y < Math.min(top + CHUNK, now.height); y++) {
      for (int x = left; x < Math.min(left + CHUNK, now.width); x++) {
        boolean burns = now.catchesFire(x, y); // may look into the next chunk
        next.burning[y * now.width + x] = burns;
        fires += burns ? 1 : 0;
      }
    }
    return fires;
  }
}
