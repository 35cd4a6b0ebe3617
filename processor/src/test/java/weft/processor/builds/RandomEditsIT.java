package weft.processor.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.processor.builds.Jars.ANNOTATIONS;
import static weft.processor.builds.Jars.RUNTIME;
import static weft.processor.builds.Jars.path;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.processor.WeftProcessor;

/** After any edits, Gradle's incremental build generates what a clean build does. */
@ExtendWith(Gradle.class)
@ResourceLock(Gradle.DAEMON)
class RandomEditsIT {
  private static final int EDITS = Integer.getInteger("weft.edits", 5);
  private static final String SOURCES = "src/main/java/game/";

  private Project project;

  @BeforeEach
  void createProject(@TempDir Path folder) throws IOException {
    project = new Project(folder);
    project.write("settings.gradle", "");
    project.write("build.gradle", Files.readString(Path.of("src/it/game/engine/build.gradle")));
    // A suppression that is lost then fails the build.
    project.append("build.gradle", "compileJava.options.compilerArgs << '-Werror'\n");
  }

  @Test
  void namesAreNewAfterAClassWasRecompiledForAConstant() throws Exception {
    save(new EditedGame(0).sources());
    Gradle.run(project, "classes").succeeds();

    project.edit(SOURCES + "Tuning.java", "64", "32");
    assertRebuildIsClean("a new constant");
    project.edit(SOURCES + "Sea.java", "float dt, float drag", "float drag, float dt");
    assertRebuildIsClean("swapped parameters");
  }

  @ParameterizedTest
  @CsvSource({"1, true", "2, false"})
  void randomEditsAndFailedBuilds(long seed, boolean debug) throws Exception {
    project.append("build.gradle", "compileJava.options.debug = " + debug + "\n");
    EditedGame game = new EditedGame(seed);
    Random random = new Random(seed);
    save(game.sources());
    Gradle.run(project, "classes").succeeds();

    for (int i = 0; i < EDITS; i++) {
      if (random.nextInt(4) == 0) {
        failAndUndo(game, random);
      }
      String edit = game.edit();
      save(game.sources());
      assertRebuildIsClean("edit " + i + ": " + edit);
    }
  }

  /** Builds other sources, with an error that javac finds after the processor has run. */
  private void failAndUndo(EditedGame game, Random random) throws Exception {
    EditedGame other = new EditedGame(random.nextLong());
    other.edit();
    save(other.sources());
    project.edit(SOURCES + "Helper.java", "help() {}", "help() { missing(); }");
    assertThat(Gradle.run(project, "classes").fails()).contains("missing()");
    save(game.sources());
  }

  private void save(Map<String, String> sources) throws IOException {
    for (Map.Entry<String, String> source : sources.entrySet()) {
      project.write(SOURCES + source.getKey() + ".java", source.getValue());
    }
  }

  private void assertRebuildIsClean(String after) throws Exception {
    assertThat(Gradle.run(project, "--info", "classes").succeeds())
        .contains("Incremental compilation of")
        .doesNotContain("Full recompilation is required");

    assertThat(project.javaFiles("build/generated/sources/annotationProcessor/java/main"))
        .as("after %s", after)
        .isEqualTo(generatedByCleanBuild());
  }

  private Map<Path, String> generatedByCleanBuild() throws IOException {
    project.empty("clean");
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:only",
                "-processor",
                WeftProcessor.class.getName(),
                "-cp",
                path(RUNTIME, ANNOTATIONS),
                "-s",
                project.root().resolve("clean").toString()));
    project.sources(".", false).forEach(source -> arguments.add(source.toString()));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    return project.javaFiles("clean");
  }
}
