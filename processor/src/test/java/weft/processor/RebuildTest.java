package weft.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static weft.processor.Compiler.JAVAC;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is generated depends on the program, and not on how it was saved or last built. */
class RebuildTest {
  private static final String SOURCE =
      """
      import weft.annotations.*;

      @TaskGraph(outputs = Shop.Cream.class)
      class Shop {
        static class Cream {}

        @Task(name = \"""
            déjà vu\""")
        static void préparer(@WriteFuture Cream out, @Reads int[] größe) {}
      }
      """;

  @TempDir Path folder;

  private Build build(String name) {
    return new Build(JAVAC, folder.resolve(name));
  }

  @ParameterizedTest
  @CsvSource({"JAVAC, windows-1252", "JAVAC, UTF-8", "ECJ, ISO-8859-1"})
  void encodingLineEndsAndTabsChangeNothing(Compiler compiler, String encoding) throws IOException {
    Map<String, String> usual = build("usual").source("Shop.java", SOURCE).passes().generated();

    Build saved =
        new Build(compiler, folder.resolve("saved")).encoding(encoding).source("Shop.java", "");
    Files.write(
        saved.sources().resolve("Shop.java"),
        SOURCE.replace("  ", "\t").replace("\n", "\r\n").getBytes(encoding));

    assertThat(saved.passes().generated()).isEqualTo(usual);
    assertThat(usual.get("Tasks_Shop.java"))
        .contains("pushPr\\u00e9parer", "\"d\\u00e9j\\u00e0 vu\"");
  }

  @Test
  void lastBuildsClassesOnTheClassPathAreReplaced() throws IOException {
    Build build = build("again").source("Shop.java", SOURCE).passes();

    // Silences javac's own warning that the classes exist.
    build.using(build).options("-Xlint:-processing");
    build.source("Shop.java", SOURCE.replace("Cream {}", "Cream { void reset() {} }")).passes();

    assertThat(build.generated().get("Future_Shop_Cream.java")).contains("used.reset()");
  }

  @Test
  void lastBuildsSourcesAmongTheInputsAreAcceptedUntilTheyAreStale() throws IOException {
    Build build = build("again").source("Shop.java", SOURCE).passes();
    Path everything = folder.resolve("again");

    build.passes(everything);

    Files.writeString(
        build.sources().resolve("Shop.java"), SOURCE.replace("@Reads", "@Writes"), UTF_8);
    assertThat(build.compile(everything))
        .isNotEmpty()
        .allMatch(
            report ->
                report.error() && report.text().contains("an older one is among the sources"));
  }

  @Test
  void exportedPackagesOfModulesBringNoWarning() throws IOException {
    Build build =
        build("modules")
            .source(
                "engine/module-info.java",
                "module engine { requires weft; requires static weft.annotations; exports engine; }")
            .source(
                "engine/engine/Clock.java",
                "package engine; import weft.annotations.*; public interface Clock { @Task @WriteFuture static long now() { return 1; } }")
            .source(
                "game/module-info.java",
                "module game { requires weft; requires static weft.annotations; requires engine; exports game; }")
            .source(
                "game/game/Game.java",
                "package game; import weft.annotations.*; @TaskGraph(include = engine.Clock.class) public interface Game { @Task static void show(@ReadFuture long now) {} }");

    build
        .options("--module-source-path", build.sources().toString(), "-p", Build.weftPath())
        .passes();

    assertThat(build.generated())
        .containsKeys(
            "engine/engine/Future_Long.java",
            "game/game/Future_Long.java",
            "game/game/Graph_Game.java");
  }
}
