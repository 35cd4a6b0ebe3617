package weft.bench.load;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.zip.CRC32;

/**
 * A generated PNG file.
 *
 * @param needs the numbers of the pictures that it depends on
 * @param checksum that of its pixels
 */
record Picture(FileHandle file, List<Integer> needs, long checksum) {
  static final int LARGEST_SIDE = 1024;
  private static final int[] SIDES = {64, 64, 128, 128, 256, 256, 256, 512, 512, LARGEST_SIDE};

  /** Writes shaded noise in mixed sizes. Half the pictures depend on one to three earlier ones. */
  static List<Picture> generate(Path folder, int count) {
    var random = new SplittableRandom(1);
    List<Picture> pictures = new ArrayList<>();
    for (int number = 0; number < count; number++) {
      int side = SIDES[random.nextInt(SIDES.length)];
      var pixmap = new Pixmap(side, side, Pixmap.Format.RGBA8888);
      ByteBuffer pixels = pixmap.getPixels();
      for (int i = 0; i < side * side; i++) {
        int shade = (i % side + number) << 24 | (i / side & 0xff) << 16 | (number & 0xff) << 8;
        pixels.putInt(4 * i, (shade ^ (random.nextInt() & 0x07070700)) | 0xff);
      }
      var file = new FileHandle(folder.resolve(number + ".png").toFile());
      PixmapIO.writePNG(file, pixmap, 1, false);
      List<Integer> needs =
          number == 0 || random.nextBoolean()
              ? List.of()
              : random.ints(random.nextInt(1, 4), 0, number).distinct().boxed().toList();
      pictures.add(new Picture(file, needs, checksum(pixels.duplicate().clear())));
      pixmap.dispose();
    }
    return pictures;
  }

  static long checksum(ByteBuffer bytes) {
    var crc = new CRC32();
    crc.update(bytes);
    return crc.getValue();
  }
}
