package weft.arena;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParameterException;
import weft.Scheduler;
import weft.arena.headless.Headless;
import weft.arena.window.FirstThread;
import weft.arena.window.Screenshot;
import weft.arena.window.Window;
import weft.profile.Profiler;

/** Starts the game: in a window if there is a display, and otherwise headless. */
@Command(
    name = "example-game",
    description = "Weft Arena: shoot the asteroids and scatter the flock.",
    sortOptions = false,
    abbreviateSynopsis = true)
public final class Main implements Callable<Integer> {
  private static final int PROFILED_FRAMES = 240;

  @Mixin private final Options options = new Options();
  private final CommandLine commandLine;
  private final boolean hasDisplay;
  private final PrintWriter out;
  private final PrintWriter err;

  private Main(boolean hasDisplay, PrintWriter out, PrintWriter err) {
    this.hasDisplay = hasDisplay;
    this.out = out;
    this.err = err;
    commandLine = new CommandLine(this);
  }

  /**
   * Runs the game, and exits with 0, with 1 if it failed, or with 2 for a bad option.
   *
   * @param args the options, which {@code --help} lists
   */
  public static void main(String[] args) {
    CommandLine console = new CommandLine(new Options());
    boolean hasDisplay = Window.hasDisplay(System.getProperty("os.name"), System.getenv());
    System.exit(run(hasDisplay, console.getOut(), console.getErr(), args));
  }

  static int run(boolean hasDisplay, PrintWriter out, PrintWriter err, String... args) {
    Main main = new Main(hasDisplay, out, err);
    return main.commandLine
        .setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(
            (bad, unused) -> main.fail(ExitCode.USAGE, bad.getMessage() + " (see --help)"))
        .execute(args);
  }

  @Override
  public Integer call() throws InterruptedException {
    options.validate(commandLine);
    boolean windowed = options.wantsWindow() && hasDisplay;
    if (options.screenshot != null && !windowed) {
      throw new ParameterException(
          commandLine,
          "--screenshot needs a window, and so a display and no --headless or --compare");
    }
    options.ignored(commandLine, windowed).forEach(this::complain);
    try {
      if (windowed && FirstThread.isNeeded()) {
        List<String> args = commandLine.getParseResult().originalArgs();
        return FirstThread.relaunch(Main.class, args);
      }
      return play(windowed);
    } catch (IOException e) {
      return fail(ExitCode.SOFTWARE, String.valueOf(e.getMessage()));
    } catch (RuntimeException | OutOfMemoryError e) {
      if (!isOutOfMemory(e)) {
        throw e;
      }
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      return fail(
          ExitCode.SOFTWARE,
          "out of memory in a heap of "
              + megabytes
              + " MB: give java more, as with -Xmx1g, or lower --boids or --frames");
    }
  }

  /** A task, the loader and libGDX each wrap the error in an exception of their own. */
  private static boolean isOutOfMemory(@Nullable Throwable thrown) {
    return thrown != null
        && (thrown instanceof OutOfMemoryError || isOutOfMemory(thrown.getCause()));
  }

  private int play(boolean windowed) throws IOException {
    Profiler profiler = Profiler.ring(windowed ? PROFILED_FRAMES : headlessFramesToProfile());
    profiler.setEnabled(windowed || options.compare || options.wantsProfile());
    Scheduler.Builder builder = Scheduler.builder().threads(options.threads).profiler(profiler);
    if (options.shuffle != null) {
      builder.shuffle(options.shuffle);
    }
    Optional<Screenshot> screenshot = Optional.empty();
    try (Scheduler scheduler = builder.build()) {
      if (windowed) {
        screenshot = Window.open(scheduler, profiler, options.forWindow(), out);
      } else {
        playHeadless(scheduler, profiler);
      }
    }
    return saveResults(screenshot, profiler);
  }

  /** No more than are measured, or a short run's profile would include the warm-up. */
  private int headlessFramesToProfile() {
    int games = options.compare ? options.modesToCompare().size() : 1;
    return Math.min(PROFILED_FRAMES, games * options.headlessFrames());
  }

  /** A file that cannot be written does not cost the others. */
  private int saveResults(Optional<Screenshot> screenshot, Profiler profiler) {
    boolean saved =
        save(
            "screenshot",
            options.screenshot,
            file -> screenshot.orElseThrow(Main::closedTooSoon).save(file));
    saved &= save("trace", options.trace, file -> profiler.capture().writeChromeTrace(file));
    saved &= save("report", options.report, file -> profiler.capture().writeHtml(file));
    if (options.summary) {
      out.println(profiler.capture().summary());
    }
    return saved ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private static IOException closedTooSoon() {
    return new IOException("no screenshot: the window was closed before the last frame");
  }

  private interface Saver {
    void saveTo(Path file) throws IOException;
  }

  /** Returns false if the file was asked for and could not be written. */
  private boolean save(String what, @Nullable Path file, Saver saver) {
    if (file == null) {
      return true;
    }
    try {
      saver.saveTo(file);
      out.println(what + ": " + file);
      return true;
    } catch (IOException e) {
      complain(String.valueOf(e.getMessage()));
      return false;
    }
  }

  private void playHeadless(Scheduler scheduler, Profiler profiler) {
    Headless headless =
        new Headless(scheduler, options.seed, options.boids, options.headlessFrames());
    if (options.wantsWindow()) {
      err.println("There is no display, so the game runs headless.");
      headless.showProgress(err);
    }
    out.println(
        options.compare
            ? headless.compare(profiler, options.modesToCompare())
            : headless.measure(options.mode()));
  }

  private int fail(int status, String message) {
    complain(message);
    return status;
  }

  private void complain(String message) {
    err.println("example-game: " + message.replaceAll("\\R", " "));
  }
}
