package weft.bench.load;

import com.badlogic.gdx.files.FileHandle;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import weft.Scheduler;
import weft.bench.Samples;
import weft.bench.Table;
import weft.bench.load.Loader.Outcome;

/** Prints the loader's tables. */
@Command(name = "load", description = "Measures the loader beside libGDX's AssetManager.")
public final class LoadReport implements Callable<Integer> {
  private static final int PICTURES = 300;
  private static final int ROUNDS = 5;
  private static final double LEAST_SPEED_UP = 1.7;

  @Option(names = "--scaling", description = "Measures up to 100,000 empty assets instead.")
  private boolean scaling;

  @Option(names = "--help", usageHelp = true, description = "Prints this.")
  @SuppressWarnings("UnusedVariable") // Read by picocli.
  private boolean help;

  private LoadReport() {}

  @Override
  public Integer call() throws IOException {
    try (Scheduler scheduler = Scheduler.builder().checks(false).build()) {
      Table table = scaling ? scaling(scheduler) : pictures(scheduler);
      table.print(new PrintWriter(System.out, true, StandardCharsets.UTF_8));
    }
    return ExitCode.OK;
  }

  private static Table pictures(Scheduler scheduler) throws IOException {
    GdxLoader.startGdx();
    List<Outcome> gdx = new ArrayList<>();
    List<Outcome> weft = new ArrayList<>();
    Path folder = Files.createTempDirectory("weft-pictures");
    try {
      List<Picture> pictures = Picture.generate(folder, PICTURES);
      var uploads = new Uploads();
      for (int round = 0; round <= ROUNDS; round++) {
        gdx.add(Loader.drive(() -> new GdxLoader(pictures, uploads), pictures, uploads));
        weft.add(
            Loader.drive(() -> new WeftLoader(scheduler, pictures, uploads), pictures, uploads));
      }
    } finally {
      new FileHandle(folder.toFile()).deleteDirectory();
    }
    gdx.remove(0); // The warm-up.
    weft.remove(0);

    var table =
        new Table(
            PICTURES + " PNG files, " + scheduler.threads() + " cores",
            "Loader",
            "Milliseconds",
            "Speed-up",
            "Target",
            "Longest update, ms",
            "Updates over the budget plus one create");
    double speedUp = of(gdx, Outcome::millis).median() / of(weft, Outcome::millis).median();
    add(table, "AssetManager", gdx, Double.NaN);
    add(table, "Weft", weft, speedUp);
    return table;
  }

  private static void add(Table table, String name, List<Outcome> outcomes, double speedUp) {
    table.add(
        name,
        of(outcomes, Outcome::millis),
        Samples.format(speedUp),
        Table.atLeast(speedUp, LEAST_SPEED_UP),
        of(outcomes, Outcome::longestUpdateMillis),
        outcomes.stream().mapToInt(Outcome::overruns).sum()
            + " of "
            + outcomes.stream().mapToInt(Outcome::updates).sum());
  }

  private static Table scaling(Scheduler scheduler) {
    var table =
        new Table(
            "Empty assets, " + scheduler.threads() + " cores",
            "Shape",
            "Assets",
            "Microseconds each",
            "Bytes held each");
    for (boolean chained : new boolean[] {false, true}) {
      Scaling.measure(scheduler, 30_000, chained); // The warm-up.
      for (int count = 1_000; count <= 100_000; count *= 10) {
        List<Scaling> runs = new ArrayList<>();
        for (int round = 0; round < 3; round++) {
          runs.add(Scaling.measure(scheduler, count, chained));
        }
        table.add(
            chained ? "One chain" : "Wide",
            Samples.format(count),
            of(runs, Scaling::microsEach),
            Samples.format(of(runs, Scaling::bytesEach).median()));
      }
    }
    return table;
  }

  private static <T> Samples of(List<T> runs, ToDoubleFunction<T> figure) {
    var samples = new Samples();
    runs.forEach(run -> samples.add(figure.applyAsDouble(run)));
    return samples;
  }
}
