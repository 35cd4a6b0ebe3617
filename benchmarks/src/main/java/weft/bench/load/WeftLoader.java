package weft.bench.load;

import com.badlogic.gdx.graphics.Pixmap;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import weft.Scheduler;
import weft.load.Asset;
import weft.load.Load;

/** The pictures on Weft's loader. */
final class WeftLoader implements Loader {
  private final List<Png> assets = new ArrayList<>();
  private final Uploads uploads;
  private final Load load;

  WeftLoader(Scheduler scheduler, List<Picture> pictures, Uploads uploads) {
    this.uploads = uploads;
    pictures.forEach(picture -> assets.add(new Png(picture)));
    Load.Builder builder = Load.builder(scheduler);
    assets.forEach(builder::add);
    load = builder.start();
  }

  @Override
  public boolean update() {
    return load.update(Duration.ofMillis(BUDGET_MILLIS));
  }

  @Override
  public Uploads.Texture get(int number) {
    return load.get(assets.get(number));
  }

  @Override
  public void close() {
    load.close();
  }

  private final class Png implements Asset<Pixmap, Uploads.Texture> {
    private final Picture picture;

    Png(Picture picture) {
      this.picture = picture;
    }

    @Override
    public String name() {
      return picture.file().name();
    }

    @Override
    public List<Png> dependencies() {
      return picture.needs().stream().map(assets::get).toList();
    }

    @Override
    public Pixmap prepare(Load load) {
      return new Pixmap(picture.file());
    }

    @Override
    public Uploads.Texture create(Pixmap pixmap) {
      return uploads.upload(pixmap);
    }

    @Override
    public void release(Pixmap pixmap) {
      pixmap.dispose();
    }
  }
}
