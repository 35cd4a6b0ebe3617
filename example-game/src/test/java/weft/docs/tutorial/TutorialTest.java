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
  private static final Path SOURCES = ROOT.resolve("example-game/src/test/java/weft/docs/tutorial");
  private static final Path PAGE = ROOT.resolve("docs/tutorial.md");

  @Test
  void theShowPrintsWhatTheTutorialSays() throws IOException {
    assertEquals(promised(), printedBy(() -> Show.main(new String[0])));
  }

  @Test
  void wiringByHandPrintsTheSame() throws IOException {
    assertEquals(promised(), printedBy(TutorialTest::showByHand));
  }

  @Test
  void theMistakeGetsTheErrorThatTheTutorialShows(@TempDir Path folder) throws IOException {
    String path = System.getProperty("java.class.path");
    List<String> arguments = new ArrayList<>(List.of("-cp", path, "-processorpath", path));
    arguments.addAll(List.of("-d", folder.toString()));
    for (String name : List.of("World", "Launcher", "Physics", "Display", "Tick")) {
      String text = Files.readString(SOURCES.resolve(name + ".java"));
      text = name.equals("World") ? text.replace("int second", "int seconds") : text;
      arguments.add(Files.writeString(folder.resolve(name + ".java"), text).toString());
    }
    var errors = new ByteArrayOutputStream();

    ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments.toArray(String[]::new));

    String shown = Files.readString(PAGE).split("```text\\R", -1)[2].split("```", -1)[0];
    assertThat(errors.toString(Charset.defaultCharset()))
        .containsSubsequence(shown.lines().map(String::strip).toList());
  }

  private static void showByHand() {
    var world = new World();
    try (Scheduler scheduler = Scheduler.builder().shuffle(42).build()) {
      for (; world.second < 3; world.second++) {
        try (Frame frame = scheduler.beginFrame()) {
          Tasks_Launcher.pushLaunch(frame, world.sparks, world.second);
          for (int i = 0; i < world.substeps; i++) {
            Tasks_Physics.pushFly(frame, world.sparks, world.dt);
          }
          var visible = Future_Visible.create(frame);
          Tasks_Display.pushCull(frame, world.sparks, visible);
          Tasks_Display.pushDraw(frame, visible);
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
