package weft.arena.window;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.utils.ScreenUtils;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import weft.Scheduler;
import weft.arena.art.Sheet;
import weft.load.Load;
import weft.profile.Profiler;

/** What libGDX calls: it shows the splash screen until the textures are loaded, and then plays. */
final class ArenaGame extends ApplicationAdapter {
  private static final SheetAsset ATLAS = new SheetAsset(Sheet.ATLAS, /* mipmaps= */ true);
  private static final SheetAsset SKY = new SheetAsset(Sheet.SKY, /* mipmaps= */ false);

  private final Scheduler scheduler;
  private final Profiler profiler;
  private final Settings settings;
  private final Path history;
  private final PrintWriter out;
  private final Splash splash = new Splash();

  // These need a GL context, which exists only from create() on.
  private @Nullable Pen pen;
  private @Nullable Load load;
  private @Nullable Play play;
  private @Nullable Screenshot screenshot;
  private int frames;

  ArenaGame(
      Scheduler scheduler, Profiler profiler, Settings settings, Path history, PrintWriter out) {
    this.scheduler = scheduler;
    this.profiler = profiler;
    this.settings = settings;
    this.history = history;
    this.out = out;
  }

  @Override
  public void create() {
    pen = new Pen();
    load =
        Load.builder(scheduler).add(ATLAS).add(SKY).history(history, Duration.ofSeconds(1)).start();
    Gdx.graphics.setTitle(Window.TITLE + ": loading");
  }

  @Override
  public void render() {
    if (pen == null || load == null || isFinished()) {
      return;
    }
    ScreenUtils.clear(Color.BLACK);
    if (play == null) {
      if (!load.update()) {
        if (Gdx.input.isKeyJustPressed(Keys.Q) && Hud.onDesktop()) {
          Gdx.app.exit();
        }
        splash.draw(pen, load.progress(), Gdx.graphics.getDeltaTime());
        return;
      }
      Backdrop backdrop = new Backdrop(load.get(SKY));
      play =
          new Play(scheduler, profiler, settings, new Painter(pen, backdrop, load.get(ATLAS)), out);
    }
    play.frame(Gdx.graphics.getDeltaTime());
    frames++;
    if (isFinished()) {
      screenshot = settings.screenshot() ? Screenshot.take() : null;
      out.println("checksum: " + play.checksum());
      Gdx.app.exit();
    }
  }

  private boolean isFinished() {
    return settings.frames() > 0 && frames == settings.frames();
  }

  @Override
  public void resize(int width, int height) {
    if (pen != null && width > 0 && height > 0) {
      pen.resize(width, height);
    }
  }

  /** The window was minimised, or is closing. */
  @Override
  public void pause() {
    if (play != null) {
      play.pause();
    }
  }

  /** No frame is open between two calls of render(), so only the load may still be at work. */
  @Override
  public void dispose() {
    if (load != null) {
      load.close();
    }
    if (pen != null) {
      pen.dispose();
    }
  }

  boolean wasCreated() {
    return pen != null;
  }

  Optional<Screenshot> screenshot() {
    return Optional.ofNullable(screenshot);
  }
}
