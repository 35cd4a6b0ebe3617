package weft.processor.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetupPageTest {
  @ParameterizedTest
  @CsvSource({
    "docs/setup.md, xml, game/pom.xml",
    "docs/setup.md, groovy, game/engine/build.gradle game/app/build.gradle",
    "README.md, xml, game/pom.xml",
    "README.md, groovy, game/engine/build.gradle",
    "docs/platforms.md, xml, kotlin/game/pom.xml",
    "docs/platforms.md, kotlin, kotlin/game/src/main/kotlin/game/World.kt",
    "docs/browser.md, xml, ../../../platforms/pom.xml"
  })
  void buildFilesOnThePageAreThoseThatAreTested(String name, String language, String files)
      throws IOException {
    String page = Files.readString(Path.of("..", name));
    var tested = new StringBuilder();
    for (String file : files.split(" ", -1)) {
      tested.append(Files.readString(Path.of("src", "it", file)));
    }

    assertThat(Pattern.compile("(?s)```" + language + "\n(.*?)```").matcher(page).results())
        .isNotEmpty()
        .allSatisfy(block -> assertThat(tested).containsIgnoringWhitespaces(block.group(1)));
  }
}
