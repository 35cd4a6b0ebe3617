package weft.arena.sim;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GameFrameTest {
  private static final Path IMAGES = Path.of(System.getProperty("weft.root"), "docs", "images");

  @Test
  void theSourceOfThePictureInTheDocsIsCurrent() throws IOException {
    Path current = Files.writeString(Path.of("target", "game-frame.dot"), Graph_GameFrame.dot());
    assertThat(IMAGES.resolve("game-frame.dot"))
        .as(
            "copy %s over it, and run dot -Tsvg game-frame.dot -o game-frame.svg",
            current.toAbsolutePath())
        .hasSameTextualContentAs(current);
  }

  @Test
  void theSimulationIsFreeOfLibGdx() throws IOException, URISyntaxException {
    Path folder = Path.of(World.class.getResource("World.class").toURI()).getParent();
    List<Path> classes;
    try (Stream<Path> files = Files.list(folder)) {
      classes = files.toList();
    }
    assertThat(classes).isNotEmpty();
    for (Path file : classes) {
      assertThat(Files.readString(file, ISO_8859_1))
          .as("%s", file)
          .doesNotContain("com/badlogic", "org/lwjgl");
    }
  }
}
