package weft.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.processor.Compiler.JAVAC;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import weft.processor.Compiler.Report;

/** Each mistake gives one diagnostic, on its line, and nothing else does. */
class MistakesTest {
  /** Ends a line that is to be reported. Bars part the phrases of the message. */
  private static final Pattern EXPECTED = Pattern.compile("// (error|warning): (.*)");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"JAVAC, mistakes", "ECJ, mistakes", "JAVAC, doubts", "ECJ, doubts"})
  void reportsTheMarkedLines(Compiler compiler, String name) throws IOException {
    Path sources = Build.resource(name);
    Map<String, String> expected = markedLines(sources);

    List<Report> reports = new Build(compiler, folder).compile(sources);

    assertThat(reports).filteredOn(report -> !expected.containsKey(key(report))).isEmpty();
    assertThat(reports)
        .map(MistakesTest::key)
        .containsExactlyInAnyOrderElementsOf(expected.keySet());
    for (Report report : reports) {
      assertThat(report.text().replaceAll("\\s+", " "))
          .startsWith("[Weft/")
          .contains(expected.get(key(report)).split(" \\| ", -1));
    }
  }

  private static String key(Report report) {
    return key(Path.of(report.file()), report.line(), report.error() ? "error" : "warning");
  }

  private static String key(Path file, int line, String kind) {
    return file.getFileName() + ":" + line + ": " + kind;
  }

  private static Map<String, String> markedLines(Path sources) throws IOException {
    Map<String, String> marked = new TreeMap<>();
    try (Stream<Path> files = Files.walk(sources)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        List<String> lines = Files.readAllLines(file);
        for (int i = 0; i < lines.size(); i++) {
          Matcher mark = EXPECTED.matcher(lines.get(i));
          if (mark.find()) {
            marked.put(key(file, i + 1, mark.group(1)), mark.group(2));
          }
        }
      }
    }
    return marked;
  }

  @ParameterizedTest
  @EnumSource
  void typeThatNeverAppearsGivesTheCompilersErrorAlone(Compiler compiler) throws IOException {
    List<String> tasks =
        List.of(
            "@Task static void a(Nowhere x) {}",
            "@Task static void b(@WriteFuture java.util.List<Nowhere> x) {}",
            "@Task @WriteFuture static Nowhere<String> c() { return null; }",
            "@Task static <T extends Nowhere> void d(@ReadFuture T x) {}",
            "@Task @Signal(Nowhere.class) static void e() {}",
            "@Task(queue = Nowhere.QUEUE) static void f() {}",
            "@Task static void g(@Index int i, @Count Nowhere[] all) {}");
    Build build = new Build(compiler, folder);
    for (int i = 0; i < tasks.size(); i++) {
      build.source(
          "p/Owner" + i + ".java",
          "package p; import weft.annotations.*; @TaskGraph class Owner%s { @Task static void fine(int x) {}\n%s }"
              .formatted(i, tasks.get(i)));
      build.source(
          "p/User" + i + ".java",
          """
          package p;
          import static p.Tasks_Owner%1$s.pushFine;
          class User%1$s { void use(weft.Frame frame) { pushFine(frame, 1); Graph_Owner%1$s.dot(); } }
          """
              .formatted(i));
    }

    List<Report> reports = build.compile();

    assertThat(reports).filteredOn(Report::error).hasSameSizeAs(tasks);
    assertThat(reports)
        .allMatch(
            report ->
                report.line() == 2
                    && report.file().contains("Owner")
                    && report.text().contains("Nowhere"));
    assertThat(build.generated().keySet())
        .allMatch(file -> file.matches("p/(Tasks|Graph|Future)_.*"));
  }

  @Test
  void strayOnARecordComponentIsReportedOnce() throws IOException {
    List<Report> reports =
        new Build(JAVAC, folder)
            .source("Held.java", "record Held(@weft.annotations.Reads int[] xs) {}")
            .compile();

    assertThat(reports).map(MistakesTest::key).containsExactly("Held.java:1: error");
    assertThat(reports.get(0).text()).contains("@Reads has no effect");
  }

  @Test
  void mistakeInACompiledClassIsReportedAtTheGraph() throws IOException {
    Build library =
        new Build(JAVAC, folder.resolve("library"))
            .source(
                "Sound.java",
                "import weft.annotations.*; class Sound { @Task static void play(@ReadFuture String tune) {} }")
            .source(
                "Rain.java",
                "import weft.annotations.*; class Rain { @Task static void fall() {} }")
            .passes();
    Files.delete(library.classes().resolve("Tasks_Rain.class"));

    List<Report> reports =
        new Build(JAVAC, folder.resolve("game"))
            .using(library)
            .source(
                "Game.java",
                """
                @weft.annotations.TaskGraph(include = Sound.class) class Game {}
                @weft.annotations.TaskGraph(include = Rain.class) class Weather {}
                """)
            .compile();

    List<String> lines = new ArrayList<>();
    reports.forEach(
        report -> lines.add(report.line() + " " + report.text().lines().findFirst().orElseThrow()));
    assertThat(lines)
        .containsExactly(
            "1 [Weft/NoWriter] Sound.play reads Future_String, but no task of Graph_Game writes it.",
            "2 [Weft/InvalidTask] Graph_Weather includes Rain, but Tasks_Rain is missing or out of date, or uses a class that is missing.");
  }

  @ParameterizedTest
  @EnumSource
  void codeThatIsNoJavaGivesTheCompilersErrorsAndNoCrash(Compiler compiler) throws IOException {
    List<String> members =
        List.of(
            "@Task(name = 5, batch = \"x\", nothing = 1) static void a(@Index int i) {}",
            "@Task @Signal @After(\"x\") static void a() {}",
            "@Task static void a(int x, int x) {} @Task static void a(int y, int z) {}",
            "@Task static <T extends T> void a(@Index int i, @Count @ReadFuture T x) {}",
            "static class B extends B {} @Task void a(@WriteFuture(merge = \"add\") B x) {}",
            "interface I extends I { void b(@Index int i); }",
            "@Task static void a(@WriteFuture java.util.Map<String> x, java.util.List<int> y) {}",
            "@Task @Task static void a(@WriteFuture(null) String x) {}",
            "@Task int field; @Task A() {} @Index class B {}",
            "@TaskGraph(include = 3, inputs = {null}) class B {} class B {}");
    for (int i = 0; i < members.size(); i++) {
      Build build =
          new Build(compiler, folder.resolve("case" + i))
              .source(
                  "A.java",
                  "import weft.annotations.*; @TaskGraph class A { " + members.get(i) + " }");

      assertThat(build.compile())
          .as(members.get(i))
          .anyMatch(Report::error)
          .noneMatch(report -> report.text().contains("Exception"));
    }
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_25)
  void compactSourceFileIsRefused() throws IOException {
    Build build =
        new Build(JAVAC, folder)
            .source("A.java", "@weft.annotations.Task static void a() {} void main() {}");

    assertThat(build.compile())
        .singleElement()
        .matches(
            report -> report.text().startsWith("[Weft/InvalidTask] A is the class of a compact"));
  }

  @Test
  void packageInTwoModulesOfOneCompilationIsRefused() throws IOException {
    Build build =
        new Build(JAVAC, folder)
            .source(
                "a/module-info.java",
                "module a { requires weft; requires static weft.annotations; }")
            .source(
                "a/p/A.java", "package p; class A { @weft.annotations.Task static void a() {} }")
            .source("b/module-info.java", "module b {}")
            .source("b/p/B.java", "package p; class B {}");
    build.options("--module-source-path", build.sources().toString(), "-p", Build.weftPath());

    assertThat(build.compile())
        .singleElement()
        .matches(report -> report.text().startsWith("[Weft/InvalidTask] The package p is in two"));
  }

  @Test
  void oldSourceLevelIsOneError() throws IOException {
    Build build =
        new Build(JAVAC, folder)
            .options("--release", "11")
            .source(
                "A.java",
                "import weft.annotations.*; @TaskGraph class A { @Task static void a(@WriteFuture Object out) {} }")
            .source(
                "B.java",
                "import weft.annotations.*; class B { @Task static void b(@Index int i) {} }");

    assertThat(build.compile())
        .filteredOn(Report::error)
        .singleElement()
        .matches(
            report ->
                report
                    .text()
                    .startsWith("[Weft/InvalidTask] A is compiled as Java 11, and Weft needs 17"));
  }

  @Test
  void typeThatAppearsTooLateIsAnError() throws IOException {
    Build build =
        new Build(JAVAC, folder)
            .source(
                "A.java",
                "class A { @weft.annotations.Task static void a(Tasks_A itsOwnStubs) {} }");

    assertThat(build.compile())
        .singleElement()
        .matches(report -> report.error() && report.text().contains("Weft had stopped waiting"));
  }

  @Test
  void failedBuildLeavesNoClassFiles() throws IOException {
    Build build =
        new Build(JAVAC, folder)
            .source("A.java", "class A { @weft.annotations.Task private void a() {} }");

    assertThat(build.compile()).singleElement().matches(Report::error);
    assertThat(build.classes()).isEmptyDirectory();
  }
}
