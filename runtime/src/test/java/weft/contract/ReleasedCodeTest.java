package weft.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import weft.Scheduler;

/** Stubs, futures and graphs that the released processor generated still run. */
class ReleasedCodeTest {
  private static final Path ROOT = Path.of(System.getProperty("weft.root", ".."));

  /** Enough for pooled objects to be used again, and for whatever the scheduler learns to apply. */
  private static final int FRAMES = 40;

  private static URLClassLoader released;

  @BeforeAll
  static void compileWithNoProcessor(@TempDir Path classes) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
    arguments.addAll(List.of("-encoding", "UTF-8", "-cp", System.getProperty("java.class.path")));
    arguments.addAll(sourcesUnder("runtime/src/test/resources/weft/released"));
    arguments.addAll(sourcesUnder("annotations/src/main/java/weft"));
    var errors = new StringWriter();
    var out = new PrintWriter(errors, true);

    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(out, out, arguments.toArray(String[]::new));

    assertThat(status).as(errors.toString()).isZero();
    released =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, Scheduler.class.getClassLoader());
  }

  @AfterAll
  static void closeLoader() throws IOException {
    released.close();
  }

  @EachScheduler
  void shortStubsPassTheirArguments(Scheduler scheduler) throws Exception {
    assertThat(play("Values", "shortStubs", scheduler))
        .containsOnly("1 [null, -0.5, ab, c-1.5, trued, 0 " + Long.MIN_VALUE + "]");
  }

  @EachScheduler
  void aLongStubPassesEveryType(Scheduler scheduler) throws Exception {
    assertThat(play("Values", "longStub", scheduler))
        .containsOnly("[true, -1, c, -2, -3, 1099511627776, -4.5, 5.25, null, [6, 7]]");
  }

  @EachScheduler
  void futuresCarryResultsOfEveryType(Scheduler scheduler) throws Exception {
    assertThat(play("Values", "results", scheduler))
        .containsOnly(
            "[-2000000000, -4000000000, 1.5, -1.5, true, -2000000000, 1.5, true, hey!, null]");
  }

  @EachScheduler
  void payloadsAreFilledAndMergedInPushOrder(Scheduler scheduler) throws Exception {
    assertThat(play("ByHand", "futures", scheduler))
        .containsOnly("[first, [0]-2, [2]-4, [4]-5, last] []");
  }

  @EachScheduler
  void resourcesOrderTheirUsers(Scheduler scheduler) throws Exception {
    assertThat(play("ByHand", "resources", scheduler))
        .containsOnly(String.valueOf((100 * 31 + 1_200) * 31 + 12_300));
  }

  @EachScheduler
  void tasksGetTheirScopeAndTheirFiber(Scheduler scheduler) throws Exception {
    assertThat(play("ByHand", "childrenAndFibers", scheduler)).containsOnly("123");
  }

  @EachScheduler
  void signalsAndQueuesHold(Scheduler scheduler) throws Exception {
    assertThat(play("ByHand", "signals", scheduler)).containsOnly("[drawn on main, overlay]");
  }

  @EachScheduler
  void aFailureNamesItsTaskAndSkipsLaterWriters(Scheduler scheduler) throws Exception {
    assertThat(play("ByHand", "failure", scheduler)).containsOnly("saving: disk full []");
  }

  @EachScheduler
  void aGraphTakesItsInputsAndFillsItsOutputs(Scheduler scheduler) throws Exception {
    assertThat(play("World", "graph", scheduler))
        .containsOnly("[1, 2, 3] go![1, 2, 3] 3 3 true 2.5 1099511627776");
  }

  @EachScheduler
  void instancesOfALongGraphKeepPushOrder(Scheduler scheduler) throws Exception {
    assertThat(play("Chain", "longGraph", scheduler)).containsOnly("130195260");
  }

  @EachScheduler
  void aGraphRunsAsAChildAContinuationInTheNextFrameAndDetached(Scheduler scheduler)
      throws Exception {
    assertThat(play("Chain", "graphsElsewhere", scheduler))
        .containsOnly("[[65], [130], [195], [260]]");
  }

  /** Calls a method of the released program once for each frame, and returns what it saw. */
  private static List<Object> play(String type, String method, Scheduler scheduler)
      throws ReflectiveOperationException {
    var frame = released.loadClass("game." + type).getMethod(method, Scheduler.class);
    List<Object> seen = new ArrayList<>();
    while (seen.size() < FRAMES) {
      seen.add(frame.invoke(null, scheduler));
    }
    return seen;
  }

  private static List<String> sourcesUnder(String folder) throws IOException {
    try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
      return files.map(Path::toString).filter(name -> name.endsWith(".java")).toList();
    }
  }
}
