package weft.docs.tutorial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import weft.Frame;
import weft.Scheduler;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TutorialTest {
  private static final Path ROOT = Path.of(System.getProperty("weft.root"));
  private static final Path PAGE = ROOT.resolve("docs/tutorial.md");

  @Test
  void handWiredShowPrintsWhatTheTutorialSays() throws IOException {
    assertEquals(promised(), printedBy(() -> Show.main(new String[0])));
  }

  @Test
  void graphPrintsTheSame() throws IOException {
    assertEquals(promised(), printedBy(TutorialTest::showAsAGraph));
  }

  @Test
  void theMistakeGetsTheErrorThatTheTutorialShows(@TempDir Path folder) throws IOException {
    Path sources = ROOT.resolve("example-game/src/test/java/weft/docs/tutorial");
    String cull = "Tasks_Fireworks.pushCull(frame, sparks, visible);";
    String draw = "Tasks_Fireworks.pushDraw(frame, caption);";
    List<String> lines = new ArrayList<>();
    for (String line : Files.readAllLines(sources.resolve("Show.java"))) {
      if (!line.contains(cull)) {
        lines.add(line);
      }
      if (line.contains(draw)) {
        lines.add(cull);
      }
    }
    Path show = Files.write(folder.resolve("Show.java"), lines);
    String path = System.getProperty("java.class.path");
    var errors = new ByteArrayOutputStream();

    ToolProvider.getSystemJavaCompiler()
        .run(
            null,
            null,
            errors,
            "-cp",
            path,
            "-processorpath",
            path,
            "-d",
            folder.toString(),
            show.toString());

    String shown = Files.readString(PAGE).split("```text\\R", -1)[2].split("```", -1)[0];
    assertThat(errors.toString(Charset.defaultCharset()))
        .containsSubsequence(shown.lines().map(String::strip).toList());
  }

  private static void showAsAGraph() {
    var sparks = new Sparks();
    try (Scheduler scheduler = Scheduler.builder().shuffle(42).build()) {
      for (int second = 0; second < 3; second++) {
        try (Frame frame = scheduler.beginFrame()) {
          Graph_Fireworks.push(frame, sparks, second, 1f);
        }
      }
    }
  }

  private static List<String> promised() throws IOException {
    return Files.readAllLines(PAGE).stream().filter(line -> line.matches("\\d+ sparks.*")).toList();
  }

  private static List<String> printedBy(Runnable program) {
    PrintStream console = System.out;
    var bytes = new ByteArrayOutputStream();
    System.setOut(new PrintStream(bytes, true, StandardCharsets.UTF_8));
    try {
      program.run();
    } finally {
      System.setOut(console);
    }
    List<String> lines = bytes.toString(StandardCharsets.UTF_8).lines().toList();
    assertEquals(3, lines.size());
    return lines;
  }
}
