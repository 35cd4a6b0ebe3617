package weft.arena.window;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import weft.Scheduler;
import weft.arena.sim.Arena;
import weft.profile.Profiler;

/** Opens the window. */
public final class Window {
  static final String TITLE = "Weft Arena";

  private static final Pattern GLFW_REASON = Pattern.compile("Description\\s*: (.*)");

  /** Held here, because a logger that is collected forgets its level. */
  private static final Logger LOADER_LOG = Logger.getLogger("weft.load");

  private Window() {}

  /**
   * {@return whether a window is worth trying}
   *
   * @param osName the system property {@code os.name}
   * @param environment the environment variables
   */
  public static boolean hasDisplay(String osName, Map<String, String> environment) {
    return osName.startsWith("Windows")
        || osName.startsWith("Mac")
        || !environment.getOrDefault("DISPLAY", "").isEmpty()
        || !environment.getOrDefault("WAYLAND_DISPLAY", "").isEmpty();
  }

  /**
   * Plays until the window is closed.
   *
   * @param scheduler runs the frames; the calling thread becomes its main thread
   * @param profiler the scheduler's, switched on
   * @param settings how to start
   * @param out is told the checksum, and the files that are saved
   * @return the last frame, if the settings ask for it and the window was not closed before it
   * @throws IOException if the window cannot be opened
   */
  public static Optional<Screenshot> open(
      Scheduler scheduler, Profiler profiler, Settings settings, PrintWriter out)
      throws IOException {
    LOADER_LOG.setLevel(Level.WARNING); // That a first start has no history is no news to a player.
    // GLFW gives its reason only to this stream, with a stack trace.
    ByteArrayOutputStream glfwLog = new ByteArrayOutputStream();
    Lwjgl3ApplicationConfiguration.errorStream = new PrintStream(glfwLog, true, UTF_8);
    Path history = CacheFolder.ofUser().resolve("load-history.txt");
    ArenaGame game = new ArenaGame(scheduler, profiler, settings, history, out);
    try {
      var unused = new Lwjgl3Application(game, configuration());
    } catch (RuntimeException | LinkageError e) {
      if (game.wasCreated()) {
        throw e;
      }
      Matcher glfw = GLFW_REASON.matcher(glfwLog.toString(UTF_8));
      String reason = glfw.find() ? glfw.group(1) : e.getMessage();
      String display = System.getenv().getOrDefault("DISPLAY", "");
      String where = display.isEmpty() ? "" : " on DISPLAY=" + display;
      throw new IOException(
          "cannot open a window (" + reason + ")" + where + "; --headless needs none", e);
    }
    return game.screenshot();
  }

  private static Lwjgl3ApplicationConfiguration configuration() {
    Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
    configuration.setTitle(TITLE);
    configuration.setWindowedMode(Pen.WIDTH, Pen.HEIGHT);
    configuration.setWindowSizeLimits(Pen.WIDTH / 4, Pen.HEIGHT / 4, -1, -1);
    configuration.setForegroundFPS(Arena.STEPS_PER_SECOND);
    configuration.disableAudio(true);
    return configuration;
  }
}
