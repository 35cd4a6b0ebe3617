package weft.api;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import weft.Scheduler;
import weft.annotations.Task;
import weft.api.sample.Sample;

/** Holds the exported packages, and what is generated for {@link Sample}, to docs/api.txt. */
class PublicApiTest {
  private static final Path RECORD =
      Path.of(System.getProperty("weft.root", ".."), "docs", "api.txt");

  private static final List<Class<?>> API = new ArrayList<>();

  @BeforeAll
  static void findClasses() throws Exception {
    API.addAll(exportedBeside(Task.class));
    API.addAll(exportedBeside(Scheduler.class));
    visibleIn(locationOf(Sample.class), Sample.class.getPackageName()).stream()
        .filter(type -> type.getSimpleName().contains("_"))
        .forEach(API::add);
  }

  @Test
  void apiIsAsRecorded() throws IOException {
    if (Boolean.getBoolean("weft.recordApi")) {
      Files.writeString(RECORD, listing());
    }
    assertThat(RECORD)
        .as("the public API (docs/contributing.md says how to record a change)")
        .hasContent(listing());
  }

  @Test
  void apiMentionsNoTypeThatUsersCannotName() {
    List<String> known = API.stream().map(Class::getName).toList();

    assertThat(
            Pattern.compile("\\bweft\\.[\\w.$]*\\w")
                .matcher(listing())
                .results()
                .map(MatchResult::group))
        .isNotEmpty()
        .allMatch(name -> known.contains(name) || name.startsWith(Sample.class.getName()));
  }

  private static String listing() {
    return API.stream().map(Signatures::of).collect(joining("\n"));
  }

  private static List<Class<?>> exportedBeside(Class<?> member) throws Exception {
    Path location = locationOf(member);
    try (FileSystem jar =
        Files.isDirectory(location) ? null : FileSystems.newFileSystem(location)) {
      Path root = jar == null ? location : jar.getPath("/");
      ModuleDescriptor module =
          ModuleDescriptor.read(
              ByteBuffer.wrap(Files.readAllBytes(root.resolve("module-info.class"))));
      List<Class<?>> classes = new ArrayList<>();
      for (String name :
          module.exports().stream()
              .filter(export -> !export.isQualified())
              .map(ModuleDescriptor.Exports::source)
              .sorted()
              .toList()) {
        classes.addAll(visibleIn(root, name));
      }
      return classes;
    }
  }

  private static List<Class<?>> visibleIn(Path root, String packageName)
      throws IOException, ClassNotFoundException {
    List<Class<?>> classes = new ArrayList<>();
    try (Stream<Path> files = Files.list(root.resolve(packageName.replace('.', '/')))) {
      for (String name :
          files
              .map(file -> file.getFileName().toString())
              .filter(name -> name.endsWith(".class"))
              .map(name -> name.replace(".class", ""))
              .sorted()
              .toList()) {
        Class<?> type =
            Class.forName(packageName + "." + name, false, PublicApiTest.class.getClassLoader());
        if (Signatures.isVisible(type)) {
          classes.add(type);
        }
      }
    }
    return classes;
  }

  private static Path locationOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
