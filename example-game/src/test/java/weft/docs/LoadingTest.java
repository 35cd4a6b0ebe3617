package weft.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import weft.Scheduler;
import weft.load.Asset;
import weft.load.Load;

/** The samples of docs/loading.md, run on a graphics driver that only notes its calls. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LoadingTest {
  record Png(FileHandle file) implements Asset<Pixmap, Texture> {
    @Override
    public String name() {
      return file.name();
    }

    @Override
    public Pixmap prepare(Load load) {
      return new Pixmap(file);
    }

    @Override
    public Texture create(Pixmap pixels) {
      return new Texture(pixels);
    }

    @Override
    public void release(Pixmap pixels) {
      pixels.dispose();
    }

    @Override
    public void dispose(Texture texture) {
      texture.dispose();
    }
  }

  record Font(FileHandle file, Png page) implements Asset<BitmapFont, BitmapFont> {
    @Override
    public String name() {
      return file.name();
    }

    @Override
    public List<Png> dependencies() {
      return List.of(page);
    }

    @Override
    public BitmapFont prepare(Load load) {
      return new BitmapFont(file, new TextureRegion(load.get(page)));
    }

    @Override
    public BitmapFont create(BitmapFont font) {
      return font;
    }
  }

  private final List<String> driverCalls = new ArrayList<>();
  private final List<Float> fades = new ArrayList<>();
  private BitmapFont menuFont;
  @TempDir Path saves;

  @BeforeEach
  void installDriver() {
    GdxNativesLoader.load();
    Gdx.gl = noting(GL20.class);
    Gdx.graphics = noting(Graphics.class);
  }

  @AfterEach
  void removeDriver() {
    Gdx.gl = null;
    Gdx.graphics = null;
  }

  @Test
  void aSplashScreenLoadsAFont() throws IOException {
    var font = new Font(unpack("lsans-15.fnt"), new Png(unpack("lsans-15.png")));
    try (Scheduler scheduler = Scheduler.create()) {
      Load load =
          Load.builder(scheduler)
              .add(font)
              .history(saves.resolve("load-history.txt"), Duration.ofSeconds(3))
              .start();

      while (!load.update()) {
        drawSplash(load.progress());
      }
      showMenu(load.get(font));

      load.close();
    }

    assertThat(menuFont.getRegion().getRegionWidth()).isEqualTo(256);
    assertThat(driverCalls).containsOnlyOnce("glTexImage2D");
    assertThat(fades).isSorted();
    assertThat(saves.resolve("load-history.txt")).isNotEmptyFile();
  }

  private void drawSplash(float fade) {
    fades.add(fade);
  }

  private void showMenu(BitmapFont font) {
    menuFont = font;
  }

  private FileHandle unpack(String name) throws IOException {
    try (InputStream in = GdxNativesLoader.class.getResourceAsStream(name)) {
      Files.copy(in, saves.resolve(name));
    }
    return new FileHandle(saves.resolve(name).toFile());
  }

  /** Each method returns its type's default value. */
  private <T> T noting(Class<T> type) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              driverCalls.add(method.getName());
              Class<?> result = method.getReturnType();
              return result == void.class ? null : Array.get(Array.newInstance(result, 1), 0);
            }));
  }
}
