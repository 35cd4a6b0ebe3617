package weft.processor.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.processor.builds.Jars.RUNTIME;
import static weft.processor.builds.Jars.path;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfSystemProperty(named = "platforms", matches = ".*")
class KotlinIT {
  private static final Path STDLIB =
      Jars.REPOSITORY.resolve("org/jetbrains/kotlin/kotlin-stdlib/2.4.21/kotlin-stdlib-2.4.21.jar");

  @Test
  void buildsThroughKaptAndRefusesAWrongGraph(@TempDir Path folder) throws Exception {
    Project game = Project.copy("kotlin/game", folder);
    compile(game).succeeds();

    String classes = path(RUNTIME, STDLIB, "target/classes");
    assertThat(Jdk.OF_THIS_BUILD.java(folder, "-cp", classes, "game.MainKt").succeeds())
        .isEqualTo("Drawing [5.0, 15.0]\nBy hand [5.0, 15.0]\nOld names [5.0, 15.0]\n");
    var generated = game.javaFiles("target/generated-sources/kapt/compile/game");
    assertThat(generated.keySet().stream().map(Path::toString))
        .filteredOn(name -> name.startsWith("Tasks_"))
        .containsExactly("Tasks_Hud.java", "Tasks_World.java", "Tasks_World_Companion.java");
    assertThat(generated.get(Path.of("Tasks_Hud.java")))
        .contains("task = \"Hud.draw\"", "@Nullable String title");

    game.edit("src/main/kotlin/game/Hud.kt", "@ReadFuture", "@ReadFuture(\"near\")");
    assertThat(compile(game).fails()).contains("[Weft/NoWriter] draw reads");
  }

  private static Command compile(Project project) throws Exception {
    return Maven.run(
        project, "--no-transfer-progress", "-Dkotlin.compiler.daemon=false", "compile");
  }
}
