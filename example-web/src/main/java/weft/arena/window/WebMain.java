package weft.arena.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.github.xpenatan.gdx.teavm.backends.web.WebApplication;
import com.github.xpenatan.gdx.teavm.backends.web.WebApplicationConfiguration;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Paths;
import org.teavm.jso.browser.Location;
import org.teavm.jso.dom.html.HTMLDocument;
import weft.Scheduler;
import weft.profile.Profiler;

/** Starts the game in a page. The address may have options, as in {@code ?boids=5000&autopilot}. */
public final class WebMain {
  private static final int PROFILED_FRAMES = 120;

  private WebMain() {}

  public static void main(String[] args) {
    Settings settings;
    try {
      settings = PageOptions.parse(Location.current().getSearch());
    } catch (IllegalArgumentException e) {
      var body = HTMLDocument.current().getBody();
      body.getStyle().setProperty("color", "white");
      body.withText(e.getMessage());
      return;
    }
    Profiler profiler = Profiler.ring(PROFILED_FRAMES);
    Scheduler scheduler = Scheduler.builder().profiler(profiler).build();
    // Not a writer on System.out, whose flush() fails in TeaVM 0.13.1 once it was given bytes.
    PrintWriter console =
        new PrintWriter(new StringWriter()) {
          @Override
          public void println(String line) {
            System.out.println(line);
          }
        };
    // TeaVM's files are in memory, so each visit starts from the first guess.
    var game = new ArenaGame(scheduler, profiler, settings, Paths.get("history.txt"), console);

    WebApplicationConfiguration configuration = new WebApplicationConfiguration();
    configuration.width = 0; // Fills the page.
    configuration.height = 0;
    var unused =
        new WebApplication(game, configuration) {
          /** After the last of ?frames, the page keeps showing it. */
          @Override
          public void exit() {}
        };
    for (int key : new int[] {Keys.TAB, Keys.SPACE, Keys.UP, Keys.DOWN, Keys.LEFT, Keys.RIGHT}) {
      Gdx.input.setCatchKey(key, true);
    }
  }
}
