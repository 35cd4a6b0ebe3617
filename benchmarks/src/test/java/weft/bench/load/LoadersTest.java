package weft.bench.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import weft.Scheduler;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LoadersTest {
  @Test
  void bothLoadersDeliverTheRightPixels(@TempDir Path folder) {
    GdxLoader.startGdx();
    List<Picture> pictures = Picture.generate(folder, 8);
    var uploads = new Uploads();
    try (Scheduler scheduler = Scheduler.builder().threads(2).build();
        Loader gdx = new GdxLoader(pictures, uploads);
        Loader weft = new WeftLoader(scheduler, pictures, uploads)) {
      for (Loader loader : List.of(gdx, weft)) {
        while (!loader.update()) {
          Thread.onSpinWait();
        }
        for (int number = 0; number < pictures.size(); number++) {
          assertThat(loader.get(number).checksum()).isEqualTo(pictures.get(number).checksum());
        }
      }
    }
  }
}
