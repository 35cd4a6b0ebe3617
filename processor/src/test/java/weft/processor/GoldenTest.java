package weft.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** Generated files, byte for byte. {@code -Dweft.updateGoldens=true} rewrites the expected ones. */
class GoldenTest {
  private static final Path GOLDEN = Path.of("src/test/resources/weft/processor/golden");
  private static final Path EXPECTED = GOLDEN.resolve("generated");

  @Test
  void generatesTheGoldenFiles() throws IOException {
    String source = Files.readString(GOLDEN.resolve("source/game/World.java"));
    var compilation =
        com.google.testing.compile.Compiler.javac()
            .withProcessors(new WeftProcessor())
            .withOptions("-Xlint:all,-auxiliaryclass,-processing,-path", "-Xdoclint:all,-missing")
            .compile(JavaFileObjects.forSourceString("game.World", source));

    assertThat(compilation).succeededWithoutWarnings();
    Map<String, String> generated = new TreeMap<>();
    for (JavaFileObject file : compilation.generatedSourceFiles()) {
      String name = file.getName().substring(file.getName().lastIndexOf('/') + 1);
      generated.put(name, file.getCharContent(false).toString());
      if (Boolean.getBoolean("weft.updateGoldens")) {
        Files.writeString(Files.createDirectories(EXPECTED).resolve(name), generated.get(name));
      }
    }
    try (Stream<Path> files = Files.list(EXPECTED)) {
      assertThat(files.map(file -> file.getFileName().toString()))
          .containsExactlyInAnyOrderElementsOf(generated.keySet());
    }
    generated.forEach(
        (name, text) ->
            assertThat(EXPECTED.resolve(name)).content().isEqualTo(text).doesNotContain(" \n"));
  }

  @Test
  void pictureInTheManualHasTheEdgesOfTheGoldenGraph() throws IOException {
    Path picture = Path.of(System.getProperty("weft.root", ".."), "docs/images/world-graph.svg");

    assertThat(edges("<title>(\\S+)&#45;&gt;(\\S+)</title>", picture))
        .as("redraw it with dot -Tsvg -Grankdir=LR")
        .isNotEmpty()
        .hasSameElementsAs(edges("\"(\\S+)\" -> \"(\\S+)\"", EXPECTED.resolve("Graph_World.java")));
  }

  private static List<String> edges(String pattern, Path file) throws IOException {
    return Pattern.compile(pattern)
        .matcher(Files.readString(file))
        .results()
        .map(edge -> edge.group(1) + " " + edge.group(2))
        .toList();
  }
}
