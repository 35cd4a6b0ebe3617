package weft.processor.race;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import weft.processor.wiring.Workspace;
import weft.processor.wiring.Workspace.Report;

/** The check on code that was not written to test it: the example game's simulation. */
class ExampleGameTest {
  private static final Path SIMULATION =
      Path.of(System.getProperty("weft.root", ".."), "example-game/src/main/java/weft/arena/sim");

  /** From a task's annotation to the start of its body. Group 1 is its name. */
  private static final Pattern TASK = Pattern.compile("(?s)@Task\\b.*?\\s(\\w+)\\([^{;]*\\{");

  /** On a parameter, group 1 is that's name. */
  private static final Pattern WRITES = Pattern.compile("@Writes(?: [\\w.<>\\[\\]]+ (\\w+)[,)])?");

  /** It only hands the bursts on to its children. */
  private static final List<String> NOT_WRITTEN =
      List.of("Effects.advanceBursts declares @Reads bursts,");

  @TempDir Path folder;

  @Test
  void eachWritesThatIsTurnedIntoReadsIsCaught() throws IOException {
    List<String> expected = new ArrayList<>();
    List<String> found = new ArrayList<>();
    // One of each task's at a time, since another may be what lets it write.
    for (int nth = 0, before = -1; expected.size() > before; nth++) {
      before = expected.size();
      List<Report> reports = compileWithReads(nth, expected);
      if (expected.size() == before) {
        assertThat(reports).as("the game as it is").isEmpty();
      }
      reports.forEach(report -> found.add(report.text()));
    }

    assertThat(expected).hasSizeGreaterThan(NOT_WRITTEN.size());
    assertThat(expected)
        .filteredOn(start -> found.stream().noneMatch(text -> text.contains("] " + start)))
        .as("missed, of %d", expected.size())
        .isEqualTo(NOT_WRITTEN);
  }

  /** Turns the nth {@code @Writes} of each task, and adds how the finding for it must start. */
  private List<Report> compileWithReads(int nth, List<String> expected) throws IOException {
    Path copy = Files.createDirectory(folder.resolve("turn" + nth));
    List<Path> sources = new ArrayList<>();
    try (Stream<Path> files = Files.list(SIMULATION)) {
      for (Path file : files.sorted().toList()) {
        String text = Files.readString(file);
        StringBuilder turned = new StringBuilder(text);
        for (MatchResult task : TASK.matcher(text).results().toList()) {
          List<MatchResult> writes =
              WRITES.matcher(text).region(task.start(), task.end()).results().toList();
          if (nth < writes.size()) {
            MatchResult one = writes.get(nth);
            turned.replace(one.start(), one.start() + "@Writes".length(), "@Reads ");
            expected.add(
                "%s.%s declares @Reads %s,"
                    .formatted(
                        file.getFileName().toString().replace(".java", ""),
                        task.group(1),
                        one.group(1) == null ? "on its receiver" : one.group(1)));
          }
        }
        String imported =
            turned
                .toString()
                .replace("import weft.annotations.Writes;", "import weft.annotations.*;");
        sources.add(Files.writeString(copy.resolve(file.getFileName()), imported));
      }
    }
    return new Workspace(copy).compile(sources);
  }
}
