package weft.bench.load;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.AsynchronousAssetLoader;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.headless.HeadlessApplicationConfiguration;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.utils.Array;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import weft.bench.load.Uploads.Texture;

/** The pictures on libGDX's {@link AssetManager}, split as its own texture loader splits them. */
final class GdxLoader implements Loader {
  private final AssetManager manager = new AssetManager(FileHandle::new, false);
  private final List<Picture> pictures;
  private final Uploads uploads;

  GdxLoader(List<Picture> pictures, Uploads uploads) {
    this.pictures = pictures;
    this.uploads = uploads;
    manager.setLoader(Texture.class, new PngLoader());
    pictures.forEach(picture -> manager.load(picture.file().path(), Texture.class));
  }

  /**
   * Loads libGDX's natives and gives it the application that its manager asks for, with no loop.
   */
  static void startGdx() {
    var configuration = new HeadlessApplicationConfiguration();
    configuration.updatesPerSecond = -1;
    var unused = new HeadlessApplication(new ApplicationAdapter() {}, configuration);
  }

  @Override
  public boolean update() {
    return manager.update(BUDGET_MILLIS);
  }

  @Override
  public Texture get(int number) {
    return manager.get(pictures.get(number).file().path(), Texture.class);
  }

  @Override
  public void close() {
    manager.dispose();
  }

  private final class PngLoader
      extends AsynchronousAssetLoader<Texture, AssetLoaderParameters<Texture>> {
    private @Nullable Pixmap decoded;

    PngLoader() {
      super(FileHandle::new);
    }

    @Override
    @SuppressWarnings("rawtypes") // As libGDX declares it.
    public @Nullable Array<AssetDescriptor> getDependencies(
        String name, FileHandle file, AssetLoaderParameters<Texture> parameters) {
      Array<AssetDescriptor> needs = new Array<>();
      for (int number : pictures.get(Integer.parseInt(file.nameWithoutExtension())).needs()) {
        needs.add(new AssetDescriptor<>(pictures.get(number).file().path(), Texture.class));
      }
      // Null saves the manager a second trip to its thread.
      return needs.isEmpty() ? null : needs;
    }

    @Override
    public void loadAsync(
        AssetManager from,
        String name,
        FileHandle file,
        AssetLoaderParameters<Texture> parameters) {
      decoded = new Pixmap(file);
    }

    @Override
    public Texture loadSync(
        AssetManager from,
        String name,
        FileHandle file,
        AssetLoaderParameters<Texture> parameters) {
      Pixmap pixmap = Objects.requireNonNull(decoded);
      Texture texture = uploads.upload(pixmap);
      pixmap.dispose();
      return texture;
    }
  }
}
