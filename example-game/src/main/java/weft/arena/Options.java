package weft.arena;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import weft.arena.sim.Mode;
import weft.arena.window.Settings;

/** The command line's options. */
final class Options {
  private static final int DEFAULT_FRAMES = 600;
  private static final int MAX_FRAMES = 10_000_000;
  private static final int MAX_BOIDS = 500_000;

  @Option(
      names = "--headless",
      description =
          "Open no window: play on autopilot as fast as possible, and print frame times, garbage and a checksum.")
  boolean headless;

  @Option(
      names = "--compare",
      description =
          "Run all three modes headless, or serial and the one of --mode, and print a table.")
  boolean compare;

  @Option(
      names = "--mode",
      paramLabel = "MODE",
      converter = ModeName.class,
      description = "serial, fork-join or graph (the default).")
  private @Nullable Mode mode;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads, the main one included. Default: one a processor.")
  int threads = Math.min(Runtime.getRuntime().availableProcessors(), Settings.MAX_THREADS);

  @Option(
      names = "--boids",
      paramLabel = "N",
      description = "The size of the flock. Default: 20000.")
  int boids = 20_000;

  @Option(
      names = "--frames",
      paramLabel = "N",
      description =
          "Stop after so many frames. Default: 600 when headless or with --screenshot, otherwise never.")
  @Nullable Integer frames;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides all that is random. Default: 1.")
  long seed = 1;

  @Option(
      names = "--shuffle",
      paramLabel = "SEED",
      description = "Run ready tasks in a random order on one thread, to test the wiring.")
  @Nullable Long shuffle;

  @Option(names = "--autopilot", description = "Skip the menu, and let the game play by itself.")
  boolean autopilot;

  @Option(names = "--profiler", description = "Start with the live profiler showing.")
  boolean profiler;

  @Option(
      names = "--screenshot",
      paramLabel = "FILE",
      description = "Save the last frame as a PNG.")
  @Nullable Path screenshot;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Save the profile of the last 240 frames as an HTML page.")
  @Nullable Path report;

  @Option(
      names = "--trace",
      paramLabel = "FILE",
      description = "Save it as a Chrome trace, for Perfetto.")
  @Nullable Path trace;

  @Option(names = "--summary", description = "Print it as a table.")
  boolean summary;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Also looks at the output files, so that a typing mistake does not cost a whole run. */
  void validate(CommandLine commandLine) {
    checkRange(commandLine, "--threads", threads, 1, Settings.MAX_THREADS);
    checkRange(commandLine, "--boids", boids, 0, MAX_BOIDS);
    checkRange(commandLine, "--frames", headlessFrames(), 1, MAX_FRAMES);
    Map<Path, String> taken = new HashMap<>();
    checkFile(commandLine, "--screenshot", screenshot, taken);
    checkFile(commandLine, "--report", report, taken);
    checkFile(commandLine, "--trace", trace, taken);
  }

  /** The options that were given but have no effect, each with the reason. */
  List<String> ignored(CommandLine commandLine, boolean windowed) {
    List<String> notes = new ArrayList<>();
    if (shuffle != null
        && threads > 1
        && commandLine.getParseResult().hasMatchedOption("--threads")) {
      notes.add("--threads is ignored: --shuffle runs on one thread");
    }
    if (profiler && !windowed) {
      notes.add("--profiler is ignored with no window: use --summary or --report");
    }
    return notes;
  }

  Mode mode() {
    return mode == null ? Mode.GRAPH : mode;
  }

  /** Serial comes first, because speed-ups are measured against it. */
  List<Mode> modesToCompare() {
    return List.copyOf(mode == null ? EnumSet.allOf(Mode.class) : EnumSet.of(Mode.SERIAL, mode));
  }

  boolean wantsWindow() {
    return !headless && !compare;
  }

  boolean wantsProfile() {
    return report != null || trace != null || summary;
  }

  int headlessFrames() {
    return frames == null ? DEFAULT_FRAMES : frames;
  }

  Settings forWindow() {
    int limit = frames == null && screenshot == null ? 0 : headlessFrames();
    return new Settings(seed, boids, mode(), limit, autopilot, profiler, screenshot != null);
  }

  private static void checkRange(
      CommandLine commandLine, String name, int value, int min, int max) {
    if (value < min || value > max) {
      throw new ParameterException(
          commandLine, name + " must be from " + min + " to " + max + ", not " + value);
    }
  }

  private static void checkFile(
      CommandLine commandLine, String name, @Nullable Path file, Map<Path, String> taken) {
    if (file == null) {
      return;
    }
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(file)) {
      throw new ParameterException(
          commandLine, name + " needs a file, but " + file + " is a folder");
    }
    if (!Files.isDirectory(folder)) {
      throw new ParameterException(commandLine, name + ": there is no folder " + folder);
    }
    String other = taken.put(file.toAbsolutePath().normalize(), name);
    if (other != null) {
      throw new ParameterException(commandLine, other + " and " + name + " both name " + file);
    }
  }

  static final class ModeName implements ITypeConverter<Mode> {
    @Override
    public Mode convert(String text) {
      return Arrays.stream(Mode.values())
          .filter(mode -> mode.toString().equalsIgnoreCase(text))
          .findFirst()
          .orElseThrow(
              () ->
                  new TypeConversionException(
                      "'" + text + "' is not one of " + Arrays.toString(Mode.values())));
    }
  }
}
