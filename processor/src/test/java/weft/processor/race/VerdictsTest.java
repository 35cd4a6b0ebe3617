package weft.processor.race;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import weft.processor.wiring.Workspace;
import weft.processor.wiring.Workspace.Report;

/**
 * The programs under {@code correct} get no word. Those under {@code racy} get one finding on each
 * line that ends in a tag and some words of the message, and no other.
 */
class VerdictsTest {
  private static final Pattern MARK =
      Pattern.compile("// (Race|IncompleteReset|WrongThread|RunsTwice) (.*)");

  private static List<Path> sources;
  private static List<Report> reports;

  /** In one compilation, so that the findings prove that the silence is the check's. */
  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException, URISyntaxException {
    Path root = Path.of(VerdictsTest.class.getResource("correct").toURI()).getParent();
    try (Stream<Path> files = Files.walk(root)) {
      sources = files.filter(file -> file.toString().endsWith(".java")).sorted().toList();
    }
    reports = new Workspace(folder).compile(sources);
  }

  @TestFactory
  List<DynamicTest> eachMarkedLineHasItsFinding() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Path file : sources) {
      List<String> lines = Files.readAllLines(file);
      for (int i = 0; i < lines.size(); i++) {
        Matcher mark = MARK.matcher(lines.get(i));
        if (mark.find()) {
          int line = i + 1;
          tests.add(
              dynamicTest(
                  file.getFileName() + ":" + line,
                  () ->
                      assertThat(reports)
                          .filteredOn(each -> each.file().equals(file.toString()))
                          .filteredOn(each -> each.line() == line)
                          .as(lines.get(line - 1))
                          .singleElement()
                          .extracting(Report::text)
                          .asString()
                          .contains("[Weft/" + mark.group(1) + "]", mark.group(2))));
        }
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  @Test
  void noOtherLineHasOne() throws IOException {
    for (Report report : reports) {
      assertThat(report.line()).as(report.text()).isPositive();
      assertThat(Files.readAllLines(Path.of(report.file())).get(report.line() - 1))
          .as(report.toString())
          .containsPattern(MARK);
    }
  }

  @Test
  void withNoDebugInformationTheFindingsAreTheSame(@TempDir Path folder) throws IOException {
    assertThat(problems(new Workspace(folder).compile(sources, "-g:none")))
        .containsExactlyInAnyOrderElementsOf(problems(reports));
  }

  /** The tag and the task. With no lines to go by, another write of a parameter may be shown. */
  private static List<String> problems(List<Report> all) {
    return all.stream()
        .map(each -> each.text().replaceAll("(?s)(\\w+\\.\\w+(\\.\\w+)?) .*", "$1"))
        .toList();
  }
}
