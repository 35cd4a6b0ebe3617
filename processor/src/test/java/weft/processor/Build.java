package weft.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assertions;
import org.opentest4j.AssertionFailedError;
import weft.Scheduler;
import weft.annotations.Task;

/** Compiles sources into a folder with the processor, and runs them. */
final class Build {
  /** The name of the folder for generated sources. */
  static final String GENERATED = "generated-sources";

  private final Compiler compiler;
  private final Path root;
  private final List<Path> classPath = new ArrayList<>();
  private final List<String> processors = new ArrayList<>(List.of(WeftProcessor.class.getName()));
  private final List<String> options = new ArrayList<>(List.of("-encoding", "UTF-8"));

  Build(Compiler compiler, Path root) {
    this.compiler = compiler;
    this.root = root;
    for (Class<?> type :
        List.of(
            Scheduler.class,
            Task.class,
            Nullable.class,
            Assertions.class,
            AssertionFailedError.class,
            API.class)) {
      classPath.add(locationOf(type));
    }
  }

  static Path locationOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new AssertionError(e);
    }
  }

  /** The runtime and the annotations, as a path. */
  static String weftPath() {
    return locationOf(Scheduler.class) + File.pathSeparator + locationOf(Task.class);
  }

  /** A file or folder among this package's resources. */
  static Path resource(String name) {
    return locationOf(Build.class).resolve("weft/processor").resolve(name);
  }

  Build using(Build library) {
    classPath.add(library.classes());
    return this;
  }

  Build with(Class<? extends Processor> processor, boolean first) {
    processors.add(first ? 0 : processors.size(), processor.getName());
    return this;
  }

  Build options(String... more) {
    options.addAll(List.of(more));
    return this;
  }

  Build encoding(String name) {
    options.set(1, name);
    return this;
  }

  Path classes() {
    return root.resolve("classes");
  }

  Path sources() {
    return root.resolve("sources");
  }

  Build source(String name, String text) throws IOException {
    Files.createDirectories(sources().resolve(name).getParent());
    Files.writeString(sources().resolve(name), text);
    return this;
  }

  /** Compiles what {@link #source} added. */
  List<Compiler.Report> compile() throws IOException {
    return compile(sources());
  }

  List<Compiler.Report> compile(Path folder) throws IOException {
    List<String> all = new ArrayList<>(options);
    all.addAll(List.of("-d", Files.createDirectories(classes()).toString()));
    all.addAll(List.of("-s", Files.createDirectories(root.resolve(GENERATED)).toString()));
    all.addAll(
        List.of(
            "-cp",
            classPath.stream()
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator))));
    // The compiler's class loader asks this test's first, so the processors are warm.
    all.addAll(List.of("-processorpath", locationOf(WeftProcessor.class).toString()));
    all.addAll(List.of("-processor", String.join(",", processors)));
    return compiler.compile(all, javaFiles(folder));
  }

  /** Compiles with no error and no warning. */
  Build passes(Path folder) throws IOException {
    assertThat(compile(folder)).isEmpty();
    return this;
  }

  Build passes() throws IOException {
    return passes(sources());
  }

  /** The text of each generated source, by its path. */
  Map<String, String> generated() throws IOException {
    Map<String, String> texts = new TreeMap<>();
    Path folder = root.resolve(GENERATED);
    for (Path file : javaFiles(folder)) {
      texts.put(folder.relativize(file).toString().replace('\\', '/'), Files.readString(file));
    }
    return texts;
  }

  private static List<Path> javaFiles(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(".java")).sorted().toList();
    }
  }

  /** Calls {@code Main.run(Scheduler)} on each of several schedulers, and returns the results. */
  List<Object> run() throws Exception {
    return run(
        Scheduler.builder().threads(1).checks(true),
        Scheduler.builder().threads(4).checks(false),
        Scheduler.builder().shuffle(7));
  }

  List<Object> run(Scheduler.Builder... builders) throws Exception {
    List<URL> urls = new ArrayList<>(List.of(classes().toUri().toURL()));
    for (Path entry : classPath) {
      urls.add(entry.toUri().toURL());
    }
    List<Object> results = new ArrayList<>();
    try (var loader = new URLClassLoader(urls.toArray(URL[]::new), Build.class.getClassLoader())) {
      Method main = loader.loadClass("Main").getMethod("run", Scheduler.class);
      for (Scheduler.Builder builder : builders) {
        try (Scheduler scheduler = builder.build()) {
          results.add(main.invoke(null, scheduler));
        }
      }
    }
    return results;
  }
}
