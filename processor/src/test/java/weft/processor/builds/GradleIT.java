package weft.processor.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

@ExtendWith(Gradle.class)
@ResourceLock(Gradle.DAEMON)
class GradleIT {
  private static final String GENERATED =
      "app/build/generated/sources/annotationProcessor/java/main";

  private static final String MAIN = "app/src/main/java/game/Main.java";

  private Project game;

  @BeforeEach
  void copyGame(@TempDir Path folder) throws IOException {
    game = Project.copy("game", folder);
  }

  @Test
  void buildsAndRunsAndRefusesWrongWiringEachTime() throws Exception {
    assertThat(gradle("--quiet", "run").succeeds()).isEqualTo(Project.GAME_OUTPUT);

    game.miswire();
    assertThat(gradle("classes").fails()).contains("Main.java:21: error: [Weft/NoWriter]");
    assertThat(gradle("classes").fails()).contains("Main.java:21: error: [Weft/NoWriter]");
  }

  @Test
  void rebuildAfterEachEditGeneratesWhatACleanBuildDoes() throws Exception {
    dropModuleDescriptors();
    Files.writeString(
        game.root().resolve("app/src/main/java/game/Sound.java"),
        "package game; class Sound { @weft.annotations.Task static void play(@weft.annotations.ReadFuture String tune) {} }");
    gradle("classes").succeeds();

    assertRebuildIsClean(
        "app/src/main/java/game/Score.java",
        "int points;",
        "int points; void reset() { points = 0; }");
    assertRebuildIsClean("app/src/main/java/game/Rules.java", "pointsEach", "bounty");
    assertRebuildIsClean("app/src/main/java/game/Game.java", "label", "caption");
    assertRebuildIsClean("app/src/main/java/game/Sound.java", "String tune", "java.util.Date tune");
    assertRebuildIsClean(
        "app/src/main/java/game/Rules.java",
        "final class Rules {",
        "final class Rules { @Task @WriteFuture static java.sql.Date today() { return null; }");
    assertRebuildIsClean(
        "app/src/main/java/game/Sound.java",
        "@weft.annotations.Task static void play(@weft.annotations.ReadFuture",
        "static void play(");
    assertRebuildIsClean("engine/src/main/java/engine/Physics.java", "dt", "seconds");
    assertThat(gradle("--quiet", "run").succeeds()).isEqualTo(Project.GAME_OUTPUT);
  }

  @Test
  void untouchedWiringIsCheckedAgainWhenATaskChangesItsRole() throws Exception {
    dropModuleDescriptors();
    Files.delete(game.root().resolve("app/src/main/java/game/Game.java"));
    game.edit(MAIN, "Graph_Game.push(frame, \"graph\", positions, 0f, 10);", "");
    game.edit(MAIN, "Tasks_Game.pushShow(frame, score, \"by hand\");", "frame.await(score);");
    gradle("classes").succeeds();

    // The stub keeps its signature. Only its metadata tells Gradle that Main is affected.
    game.edit(
        "engine/src/main/java/engine/Physics.java",
        "@WriteFuture(merge = \"addAll\")",
        "@weft.annotations.ReadFuture");
    // A reader that writes its payload would be refused first, as a race.
    game.edit("engine/src/main/java/engine/Physics.java", "out.count++;", "out.hashCode();");
    assertThat(gradle("classes").fails()).contains("Main.java:20: error: [Weft/NoWriter]");
  }

  /** As in a libGDX project. With a module descriptor, Gradle recompiles more than it must. */
  private void dropModuleDescriptors() throws IOException {
    Files.delete(game.root().resolve("engine/src/main/java/module-info.java"));
    Files.delete(game.root().resolve("app/src/main/java/module-info.java"));
  }

  private void assertRebuildIsClean(String file, String from, String to) throws Exception {
    Map<Path, String> before = game.javaFiles(GENERATED);
    game.edit(file, from, to);

    assertThat(gradle("--info", "classes").succeeds())
        .contains("Incremental compilation of")
        .doesNotContain("Full recompilation is required");
    Map<Path, String> rebuilt = game.javaFiles(GENERATED);
    gradle(":app:clean", "classes").succeeds();

    assertThat(rebuilt)
        .as("after %s became %s", from, to)
        .isEqualTo(game.javaFiles(GENERATED))
        .isNotEqualTo(before);
  }

  private Command gradle(String... arguments) throws Exception {
    return Gradle.run(game, arguments);
  }
}
