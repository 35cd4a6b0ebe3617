package weft.docs.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManualTest {
  private static final String SOURCE =
      """
      class Game {
        void tick(int steps) { // each frame
          move(steps,
              "a  b");
          // draw();
          present();
        }
      }
      """;

  @TempDir Path checkout;

  @Test
  void everySampleIsCompiledAndEveryLinkLeadsSomewhere() throws IOException {
    Manual manual = new Manual(Path.of(System.getProperty("weft.root", "..")));

    assertThat(manual.pages()).isNotEmpty();
    assertThat(manual.unprovenSamples()).as("samples (see docs/contributing.md)").isEmpty();
    assertThat(manual.brokenLinks()).as("links").isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "move(steps, \"a  b\"); // another comment\npresent();",
        "void tick(int steps) { ... }",
        "void tick(int steps) {…}",
        "class Game {\n  // ...\n  present();",
        "class Game {\n\n  present();"
      })
  void excerptIsAccepted(String sample) throws IOException {
    assertThat(unproven(sample)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "draw();",
        "resent();",
        "move(steps, \"a b\");",
        "class Game {\npresent();",
        "present();\n\nclass Game"
      })
  void anythingElseIsRefusedWithItsLine(String sample) throws IOException {
    assertThat(unproven(sample)).singleElement().asString().startsWith("README.md:3: ");
  }

  @Test
  void pageIsLeftToItsOwnTestOnlyIfThatTestNamesIt() throws IOException {
    write(
        "docs/errors.md",
        "<!-- Samples are compiled by ErrorsTest -->\n\n```java\nwrong();\n```\n");
    write("game/src/ErrorsTest.java", "class ErrorsTest {}");
    assertThat(new Manual(checkout).unprovenSamples()).hasSize(1);

    write("game/src/ErrorsTest.java", "class ErrorsTest { String page = \"docs/errors.md\"; }");
    assertThat(new Manual(checkout).unprovenSamples()).isEmpty();
  }

  @Test
  void missingFilesAndHeadingsAreReported() throws IOException {
    write("docs/a.md", "# The `@Task` rule\n# Again\n# Again\n[up](../README.md) [here](#again-1)");
    write(
        "README.md",
        "[ok](docs/a.md#the-task-rule) [web](https://example.org)\n[x](docs/a.md#no)\n![y](b.png)");

    assertThat(new Manual(checkout).brokenLinks())
        .containsExactly(
            "README.md:2: no such heading: docs/a.md#no", "README.md:3: no such file: b.png");
  }

  private List<String> unproven(String sample) throws IOException {
    write("game/src/Game.java", SOURCE);
    write("README.md", "# Title\n\n```java\n" + sample + "\n```\n");
    return new Manual(checkout).unprovenSamples();
  }

  private void write(String name, String text) throws IOException {
    Path file = checkout.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
