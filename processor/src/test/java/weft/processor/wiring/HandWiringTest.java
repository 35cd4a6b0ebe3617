package weft.processor.wiring;

import static javax.tools.Diagnostic.Kind.ERROR;
import static javax.tools.Diagnostic.Kind.WARNING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import weft.processor.wiring.Workspace.Report;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HandWiringTest {
  private static final Pattern CASE = Pattern.compile("  void (\\w+)\\(\\) \\{");
  private static final Pattern EXPECTED = Pattern.compile("// (\\w+)$");

  private static Workspace workspace;

  @BeforeAll
  static void compileLibrary(@TempDir Path folder) throws IOException {
    workspace = Workspace.withLibrary(folder);
  }

  @TestFactory
  List<DynamicTest> exactlyTheMarkedLinesAreReported() throws IOException {
    String source = Workspace.resource("Cases.java");
    List<Report> reports = workspace.compile("Cases", source);
    List<String> lines = source.lines().toList();

    List<DynamicTest> tests = new ArrayList<>();
    String name = "preamble";
    List<String> expected = new ArrayList<>();
    List<String> actual = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      int line = i + 1;
      Matcher start = CASE.matcher(lines.get(i));
      Matcher tag = EXPECTED.matcher(lines.get(i));
      if (start.matches()) {
        name = start.group(1);
      } else if (tag.find()) {
        expected.add(
            line
                + " "
                + (tag.group(1).equals("UnreadFuture") ? WARNING : ERROR)
                + " "
                + tag.group(1));
      }
      reports.stream()
          .filter(report -> report.line() == line)
          .forEach(report -> actual.add(line + " " + report.kind() + " " + report.tag()));
      if (lines.get(i).equals("  }")) {
        List<String> wanted = List.copyOf(expected);
        List<String> got = List.copyOf(actual);
        String description = name;
        tests.add(dynamicTest(name, () -> assertThat(got).as(description).isEqualTo(wanted)));
        expected.clear();
        actual.clear();
      }
    }
    return tests;
  }

  @Test
  void messagesNameTheTasksTheFutureAndTheOtherPlace() throws IOException {
    List<Report> reports =
        wire(
            """
        var early = Future_Jobs_Data.create(frame);
        pushRead(frame, early);
        pushWrite(frame, early);
        var late = Future_Jobs_Data.create(frame);
        pushWrite(frame, late);
        pushRead(frame, late);
        pushMerge(frame, late);
        var result = pushMake(frame);
        pushWrite(frame, result);
        """);

    assertThat(reports).hasSize(3);
    assertThat(reports.get(0).text())
        .contains("Jobs.read reads Future_Jobs_Data 'early'", "Jobs.write (Game.java:4)");
    assertThat(reports.get(1).text())
        .contains("Jobs.merge writes Future_Jobs_Data 'late'", "Jobs.read (Game.java:7)");
    assertThat(reports.get(2).text())
        .contains("Jobs.write writes Future_Jobs_Data 'result'", "Jobs.make (Game.java:9)");
  }

  @Test
  void withNoLineNumbersTheOtherPlaceIsAFile() throws IOException {
    String source =
        "import library.*; class Game { void wire(weft.Frame frame) {"
            + " var data = Future_Jobs_Data.create(frame); Tasks_Jobs.pushRead(frame, data); } }";

    assertThat(workspace.compile("Game", source, "-g:none"))
        .singleElement()
        .extracting(Report::text)
        .asString()
        .contains("[Weft/NoWriter]", "(Game.java)");
  }

  @Test
  void stubsOfTheSameCompilationAreFollowedAndTheWrongClassIsNotWritten() throws IOException {
    List<Report> reports =
        workspace.compile(
            "Own",
            """
        import weft.annotations.*;
        class First {}
        class Own {
          @Task static void show(@ReadFuture String text) {}
          void wire(weft.Frame frame) { Tasks_Own.pushShow(frame, Future_String.create(frame)); }
        }
        """);

    assertThat(reports).extracting(Report::tag).containsExactly("NoWriter");
    assertThat(workspace.classes().resolve("Own.class")).doesNotExist();
  }

  @Test
  void codeThatDoesNotCompileGetsOnlyJavacsErrors() throws IOException {
    List<Report> reports =
        wire(
            """
        var f = Future_Jobs_Data.create(frame);
        pushWrit(frame, f);
        pushRead(frame, f);
        var g = Future_Jobs_Data.create(frame);
        missing(() -> pushWrite(frame, g));
        pushRead(frame, g);
        var h = Future_Jobs_Data.create(frame);
        pushWrite(frame, "surplus", h);
        pushRead(frame, h);
        break;
        """);

    assertThat(reports).isNotEmpty().noneMatch(report -> report.text().contains("[Weft/"));
  }

  @Test
  void longMethodIsCheckedToItsEnd() throws IOException {
    String chain =
        lines(2000, "var f%2$d = Future_Jobs_Data.create(frame); pushCopy(frame, f%2$d, f%1$d);");

    assertThat(
            wire(
                "var f0 = pushMake(frame);\n"
                    + chain
                    + "pushRead(frame, f2000); pushWrite(frame, f1999);"))
        .extracting(Report::tag)
        .containsExactly("WriteAfterRead");
  }

  @Test
  void exponentiallyManyPathsAreLeftToTheRuntime() throws IOException {
    String start = "var f = Future_Jobs_Data.create(frame); pushWrite(frame, f);\n";
    String aliases = lines(60, "var alias%d = flip ? f : null;");
    String loops = lines(60, "while (flip) { var g%1$d = pushMake(frame); ") + "}".repeat(60);

    assertThat(wire(start + aliases + "pushRead(frame, f);")).isEmpty();
    assertThat(wire(start + loops + "pushRead(frame, f);")).isEmpty();
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_21)
  void patternSwitchesAndTheirGuardsAreFollowed() throws IOException {
    List<Report> reports =
        wire(
            """
        var f = Future_Jobs_Data.create(frame);
        switch ((Object) frame) {
          case String text when pushWrite(frame, f).isDone() -> {}
          case Object other -> pushRead(frame, f);
        }
        var g = Future_Jobs_Data.create(frame);
        switch ((Object) frame) {
          case String text -> pushWrite(frame, g);
          case Object other -> pushRead(frame, g);
        }
        """);

    assertThat(reports)
        .extracting(report -> report.line() + " " + report.tag())
        .containsExactly("10 NoWriter");
  }

  @Test
  void tasksThatNoProcessorCanSeeAreRefused() throws IOException {
    List<Report> reports =
        wire(
            """
        class Local { @weft.annotations.Task void a() {} }
        new Object() { class Member { @weft.annotations.Task void b() {} } };
        @weft.annotations.TaskGraph(include = Jobs.class) class Graph {}
        @weft.annotations.TaskGraph class Once { @weft.annotations.Task void c() {} }
        """);

    assertThat(reports)
        .extracting(report -> report.line() + " " + report.tag())
        .containsExactly("2 InvalidTask", "3 InvalidTask", "4 InvalidTask", "5 InvalidTask");
  }

  private static String lines(int count, String format) {
    return IntStream.range(0, count)
        .mapToObj(i -> String.format(Locale.ROOT, format, i, i + 1) + "\n")
        .collect(Collectors.joining());
  }

  /** Compiles statements, the first of which is on line 2. */
  private static List<Report> wire(String statements) throws IOException {
    return workspace.compile(
        "Game",
        "import static library.Tasks_Jobs.*; import library.*;"
            + " class Game { void wire(weft.Frame frame, boolean flip) {\n"
            + statements
            + "}}");
  }
}
