package weft.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.processor.Compiler.ECJ;
import static weft.processor.Compiler.JAVAC;

import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Correct programs compile with no warning, and run. Each asserts its own results. */
@Timeout(120)
class ProgramsTest {
  @TempDir Path folder;

  private Build build(Compiler compiler, String name) {
    return new Build(compiler, folder.resolve(name));
  }

  private static Path program(String name) {
    return Build.resource("programs/" + name);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "futures",
        "owners",
        "signatures",
        "small",
        "names",
        "graphs",
        "steps",
        "conditions",
        "wildcards"
      })
  void runsAndIsTheSameOnBothCompilers(String name) throws Exception {
    Build javac = build(JAVAC, "javac").options("-Xdoclint:all,-missing").passes(program(name));
    Build ecj = build(ECJ, "ecj").passes(program(name));

    assertThat(ecj.generated()).isEqualTo(javac.generated());
    javac.run();
    ecj.run();
  }

  @Test
  void turkishLocaleChangesNothing() throws Exception {
    Build usual = build(JAVAC, "usual").options("-proc:only").passes(program("names"));
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
    try {
      Build turkish = build(JAVAC, "turkish").options("-proc:only").passes(program("names"));
      assertThat(turkish.generated()).isEqualTo(usual.generated());
    } finally {
      Locale.setDefault(before);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "JAVAC, -g:none, JAVAC",
    "JAVAC, -parameters, JAVAC",
    "ECJ, -g:none, JAVAC",
    "JAVAC, -g:none, ECJ"
  })
  void wiresTheTasksOfACompiledLibrary(Compiler ofLibrary, String option, Compiler ofProgram)
      throws Exception {
    Build library = build(ofLibrary, "library").options(option).passes(program("packages/library"));
    Build program = build(ofProgram, "program").using(library).passes(program("packages/program"));

    assertThat(program.generated().get("Graph_Main.java"))
        .contains(
            "receiver solver, argument log, argument passes, argument dt, argument moveCount");
    assertThat(program.generated().keySet())
        .noneMatch(file -> file.startsWith("engine/"))
        .doesNotContain("shared/Future_String.java");
    program.run();
  }

  @Test
  void wiresTheStubsAndGraphsOfTheFirstRelease() throws Exception {
    Path released =
        Path.of(System.getProperty("weft.root", ".."), "runtime/src/test/resources/weft/released");
    Build library = build(JAVAC, "library").options("-proc:none").passes(released);

    build(JAVAC, "program")
        .with(GradleNotesProcessor.class, true)
        .using(library)
        .passes(program("released"))
        .run();
  }

  @ParameterizedTest
  @CsvSource({"JAVAC, true", "JAVAC, false", "ECJ, true"})
  void waitsForTypesOfLaterRounds(Compiler compiler, boolean otherFirst) throws Exception {
    build(compiler, "rounds").with(LateProcessor.class, otherFirst).passes(program("rounds")).run();
  }
}
