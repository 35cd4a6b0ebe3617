package weft.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import weft.internal.util.Platform;

/** The last runs of a load, kept in a file. Trouble with the file is logged and never thrown. */
final class History {
  private static final int RUNS_KEPT = 5;
  private static final int MAX_BYTES = 1 << 16;

  private final Path file;
  private final long firstGuessNanos;
  private final List<Run> runs;

  private History(Path file, long firstGuessNanos, List<Run> runs) {
    this.file = file;
    this.firstGuessNanos = firstGuessNanos;
    this.runs = latest(runs);
  }

  static History read(Path file, long firstGuessNanos) {
    List<Run> runs = List.of();
    if (!Platform.keepsFiles()) {
      return new History(file, firstGuessNanos, runs);
    }
    try {
      refuseUnlessRegular(file);
      if (Files.size(file) > MAX_BYTES) {
        throw new IOException("it is larger than " + MAX_BYTES + " bytes");
      }
      runs = HistoryFormat.read(Files.readAllBytes(file));
    } catch (NoSuchFileException e) {
      Log.info("There is no load history at " + file + " yet. Using the first guess.");
    } catch (IOException | RuntimeException e) {
      Log.warn("Cannot read the load history " + file + ": " + why(e) + ". Using the first guess.");
    }
    return new History(file, firstGuessNanos, runs);
  }

  /** Opening a pipe would wait for its other end, and a device must not be replaced. */
  private static void refuseUnlessRegular(Path file) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new IOException("it is not a regular file");
    }
  }

  /** Returns null if there is neither a run nor a guess. */
  @Nullable Forecast forecast() {
    if (!runs.isEmpty()) {
      return new Forecast(runs);
    }
    return firstGuessNanos == 0 ? null : new Forecast(firstGuessNanos);
  }

  void record(Run run) {
    if (!Platform.keepsFiles()) {
      return;
    }
    List<Run> all = new ArrayList<>(runs);
    all.add(run);
    try {
      replace(HistoryFormat.write(latest(all)));
    } catch (IOException | RuntimeException e) {
      Log.warn("Cannot write the load history " + file + ": " + why(e) + ".");
    }
  }

  /**
   * A reader, or another copy of the game, sees the old file or the new one and nothing between.
   */
  private void replace(byte[] bytes) throws IOException {
    refuseUnlessRegular(file);
    boolean exists = Files.exists(file);
    if (exists && !Files.isWritable(file)) {
      throw new IOException("it is read-only");
    }
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    Path folder = target.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = target.resolveSibling("weft-" + unique + ".tmp");
    try {
      Files.write(draft, bytes, StandardOpenOption.CREATE_NEW);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static List<Run> latest(List<Run> runs) {
    return runs.subList(Math.max(0, runs.size() - RUNS_KEPT), runs.size());
  }

  /** The message of a file system's exception is often only a path; its class says the rest. */
  private static String why(Exception e) {
    return e.getClass() == IOException.class ? String.valueOf(e.getMessage()) : e.toString();
  }
}
