package weft.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Generated files, byte for byte. {@code -Dweft.updateGoldens=true} rewrites the expected ones. */
class GoldenTest {
  private static final Path GOLDEN = Path.of("src/test/resources/weft/processor/golden");
  private static final Path EXPECTED = GOLDEN.resolve("generated");

  @Test
  void generatesTheGoldenFiles() throws IOException {
    Map<String, String> generated = generate("game.World");
    Map<String, String> withSteps = generate("shooter.Tick");
    // Its other classes show nothing that the first program's do not.
    withSteps.keySet().retainAll(Set.of("Graph_Tick.java", "Tasks_Game.java"));
    generated.putAll(withSteps);

    if (Boolean.getBoolean("weft.updateGoldens")) {
      for (var file : generated.entrySet()) {
        Files.writeString(
            Files.createDirectories(EXPECTED).resolve(file.getKey()), file.getValue());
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

  /** The text of each generated file, by its name. */
  private static Map<String, String> generate(String type) throws IOException {
    String source = Files.readString(GOLDEN.resolve("source/" + type.replace('.', '/') + ".java"));
    var compilation =
        com.google.testing.compile.Compiler.javac()
            .withProcessors(new WeftProcessor())
            .withOptions("-Xlint:all,-auxiliaryclass,-processing,-path", "-Xdoclint:all,-missing")
            .compile(JavaFileObjects.forSourceString(type, source));

    assertThat(compilation).succeededWithoutWarnings();
    Map<String, String> generated = new TreeMap<>();
    for (JavaFileObject file : compilation.generatedSourceFiles()) {
      String name = file.getName().substring(file.getName().lastIndexOf('/') + 1);
      generated.put(name, file.getCharContent(false).toString());
    }
    return generated;
  }

  @ParameterizedTest
  @CsvSource({"world-graph.svg, Graph_World.java", "tick-graph.svg, Graph_Tick.java"})
  void pictureInTheManualHasTheEdgesOfTheGoldenGraph(String image, String graph)
      throws IOException {
    Path picture = Path.of(System.getProperty("weft.root", ".."), "docs/images", image);

    assertThat(edges("<title>(\\S+)&#45;&gt;(\\S+)</title>", picture))
        .as("redraw it with dot -Tsvg -Grankdir=LR")
        .isNotEmpty()
        .hasSameElementsAs(edges("\"(\\S+)\" -> \"(\\S+)\"", EXPECTED.resolve(graph)));
  }

  private static List<String> edges(String pattern, Path file) throws IOException {
    return Pattern.compile(pattern)
        .matcher(Files.readString(file))
        .results()
        .map(edge -> edge.group(1) + " " + edge.group(2))
        .toList();
  }
}
