package weft.processor.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.processor.builds.Jars.RUNTIME;
import static weft.processor.builds.Jars.path;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MavenIT {
  /** The invoker plugin has built it by now. */
  @Test
  void gameThatMavenBuiltRuns() throws Exception {
    Path built = Path.of("target", "it", "game");
    String modules = path(RUNTIME, "engine/target/classes", "app/target/classes");

    assertThat(Jdk.OF_THIS_BUILD.java(built, "-p", modules, "-m", "game/game.Main").succeeds())
        .isEqualTo(Project.GAME_OUTPUT);
    assertThat(built.resolve("app/target/generated-sources/annotations/game/Graph_Game.java"))
        .exists();
  }

  @Test
  void rebuildsAfterAnEditAndRefusesWrongWiringEachTime(@TempDir Path folder) throws Exception {
    Project game = Project.copy("game", folder);
    compile(game).succeeds();

    game.edit("app/src/main/java/game/Rules.java", "pointsEach", "bounty");
    compile(game).succeeds();
    assertThat(folder.resolve("app/target/generated-sources/annotations/game/Graph_Game.java"))
        .content()
        .contains("int bounty");

    game.miswire();
    assertThat(compile(game).fails()).contains("[Weft/NoWriter]");
    assertThat(compile(game).fails()).contains("[Weft/NoWriter]");
  }

  private static Command compile(Project project) throws Exception {
    return Maven.run(project, "--offline", "compile");
  }
}
