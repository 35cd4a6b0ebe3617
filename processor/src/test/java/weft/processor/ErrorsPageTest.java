package weft.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import weft.processor.report.Message;
import weft.processor.report.Tag;

/** Each wrong program in the manual gives the message that it shows, and each fix gives none. */
class ErrorsPageTest {
  private static final Path PAGE = Path.of(System.getProperty("weft.root", ".."), "docs/errors.md");

  /** Put on the first line, so that the numbers of the lines stay those of the sample. */
  private static final String IMPORTS =
      "import java.util.*; import weft.*; import weft.annotations.*; ";

  private static final Pattern EXAMPLE =
      Pattern.compile("(?s)```java\n([^`]*)```\\s*```text\n([^`]*)```[^#]*?```java\n([^`]*)```");

  /** A wrong program, what javac prints for it, and the program put right. */
  record Example(String wrong, String message, String fixed) {}

  @TempDir Path folder;

  private static List<Example> examplesIn(String text) {
    return EXAMPLE
        .matcher(text)
        .results()
        .map(found -> new Example(found.group(1), found.group(2), found.group(3)))
        .toList();
  }

  static Stream<Named<Example>> examples() throws IOException {
    return examplesIn(Files.readString(PAGE)).stream()
        .map(example -> Named.of(example.message().lines().findFirst().orElseThrow(), example));
  }

  @Test
  void everyTagHasASectionWithAnExampleAndEverySampleIsInOne() throws IOException {
    String page = Files.readString(PAGE);
    List<String> sections = List.of(page.split("\n## ", -1));
    for (Tag tag : Stream.of(Message.values()).map(Message::tag).distinct().toList()) {
      assertThat(sections)
          .filteredOn(section -> section.startsWith(tag.label() + "\n"))
          .flatMap(ErrorsPageTest::examplesIn)
          .as(tag.label())
          .isNotEmpty()
          .allMatch(example -> example.message().contains("[" + tag.label() + "]"));
    }
    assertThat(page.lines().filter("```java"::equals)).hasSize(2 * examplesIn(page).size());
  }

  @ParameterizedTest
  @MethodSource("examples")
  void messageIsRealAndFixIsRight(Example example) throws IOException {
    assertThat(javac(example.wrong(), "wrong")).isEqualTo(example.message());
    assertThat(javac(example.fixed(), "fixed")).isEmpty();
  }

  /** What javac prints, less its count of errors. */
  private String javac(String sample, String name) throws IOException {
    Path out = Files.createDirectory(folder.resolve(name));
    Path file = Files.writeString(out.resolve("World.java"), IMPORTS + sample);
    List<String> options =
        List.of(
            "-Xlint:all,-auxiliaryclass",
            "-d",
            out.toString(),
            "-cp",
            Build.weftPath() + File.pathSeparator + Build.locationOf(Gdx.class),
            "-processorpath",
            Build.locationOf(WeftProcessor.class).toString());
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StringWriter printed = new StringWriter();
    try (var files = javac.getStandardFileManager(null, Locale.ROOT, null)) {
      var task = javac.getTask(printed, files, null, options, null, files.getJavaFileObjects(file));
      task.setLocale(Locale.ROOT);
      task.call();
    }
    return printed
        .toString()
        .replace("\r", "")
        .replace(file.toString(), "World.java")
        .replaceAll("(?m)^1 (error|warning)\n", "");
  }
}
