package weft.processor.race;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import weft.processor.wiring.Workspace;
import weft.processor.wiring.Workspace.Report;

class ReadmeRaceTest {
  private static final String FENCE = "```java\n";

  @Test
  void theReadmesMistakeGetsTheReadmesMessage(@TempDir Path folder) throws IOException {
    String readme = Files.readString(Path.of("..", "README.md"));
    int start = readme.indexOf(FENCE) + FENCE.length();
    String world = readme.substring(start, readme.indexOf("```", start));
    String source =
        "import java.util.*; import weft.*; import weft.annotations.*; "
            + world.replace("@Writes", "@Reads");

    List<Report> reports = new Workspace(folder).compile("World", source, "-Aweft.strict");

    assertThat(reports).hasSize(1);
    Report race = reports.get(0);
    assertThat(race.kind()).isEqualTo(Diagnostic.Kind.ERROR);
    assertThat(readme)
        .containsIgnoringWhitespaces("World.java:" + race.line() + ": error: " + race.text());
  }
}
