package weft.processor.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A copy of a project under src/it, free to be edited and built. */
record Project(Path root) {
  /** What the project {@code game} prints. */
  static final String GAME_OUTPUT = "graph: 20\nby hand: 30\n";

  static Project copy(String name, Path root) throws IOException {
    Path original = Path.of("src", "it", name);
    for (Path file : files(original)) {
      Path copy = root.resolve(original.relativize(file));
      Files.createDirectories(copy.getParent());
      Files.copy(file, copy);
    }
    return new Project(root);
  }

  void write(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), text);
  }

  void append(String name, String text) throws IOException {
    write(name, Files.readString(root.resolve(name)) + text);
  }

  void edit(String name, String from, String to) throws IOException {
    Path file = root.resolve(name);
    String text = Files.readString(file);
    assertThat(text).contains(from);
    Files.writeString(file, text.replace(from, to));
  }

  /** Takes from the game's hand wiring its one writer of a future: a stub of the other module. */
  void miswire() throws IOException {
    edit(
        "app/src/main/java/game/Main.java",
        "Tasks_Physics.pushCollide(frame, positions, contacts);",
        "");
  }

  /** Gives the graph a reader of a future that no task writes. */
  void breakGraph() throws IOException {
    edit("app/src/main/java/game/Game.java", "@ReadFuture Score", "@ReadFuture(\"best\") Score");
  }

  void empty(String folder) throws IOException {
    for (Path file : files(Files.createDirectories(root.resolve(folder)))) {
      Files.delete(file);
    }
  }

  List<Path> sources(String module, boolean modular) throws IOException {
    return files(root.resolve(module).resolve("src")).stream()
        .filter(file -> modular || !file.endsWith("module-info.java"))
        .toList();
  }

  /** The text of each Java file below a folder, by its name there. */
  Map<Path, String> javaFiles(String folder) throws IOException {
    Path start = root.resolve(folder);
    Map<Path, String> texts = new TreeMap<>();
    for (Path file : files(start)) {
      if (file.toString().endsWith(".java")) {
        texts.put(start.relativize(file), Files.readString(file));
      }
    }
    assertThat(texts).isNotEmpty();
    return texts;
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }
}
