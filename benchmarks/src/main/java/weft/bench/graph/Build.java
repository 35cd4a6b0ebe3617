package weft.bench.graph;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * One build of Weft. Its runtime runs only what its own processor, or an older one, generated.
 *
 * @param classPath its runtime and its processor
 */
public record Build(String classPath) {
  /** The build that the benchmark itself runs on. */
  public static final Build OWN = new Build(System.getProperty("java.class.path"));

  /**
   * Finds another build.
   *
   * @param place a checkout after {@code mvn package}, or a class path
   * @return the build
   * @throws IOException with a message for the user, if the runtime or the processor is missing
   */
  public static Build at(String place) throws IOException {
    List<String> entries = List.of(place.split(File.pathSeparator, -1));
    if (entries.size() == 1 && Files.exists(Path.of(place, "runtime", "pom.xml"))) {
      entries = new ArrayList<>();
      for (String module : List.of("runtime", "annotations", "processor")) {
        entries.add(jar(Path.of(place), module).toString());
      }
    }
    List<URL> urls = new ArrayList<>();
    for (String entry : entries) {
      if (!Files.exists(Path.of(entry))) {
        throw new IOException(entry + " does not exist.");
      }
      urls.add(Path.of(entry).toUri().toURL());
    }
    try (var loader = new URLClassLoader(urls.toArray(URL[]::new), null)) {
      boolean hasRuntime = loader.findResource("weft/Scheduler.class") != null;
      if (!hasRuntime || loader.findResource("weft/processor/WeftProcessor.class") == null) {
        throw new IOException(
            (place
                    + " lacks Weft's "
                    + (hasRuntime ? "processor" : "runtime")
                    + ". Give a checkout")
                + (" after mvn package, or RUNTIME.jar" + File.pathSeparator + "PROCESSOR.jar."));
      }
    }
    return new Build(String.join(File.pathSeparator, entries));
  }

  /**
   * Finds a module's jar.
   *
   * @param checkout the project's root
   * @param module the module's folder
   * @return the jar
   * @throws IOException if it is not built
   */
  public static Path jar(Path checkout, String module) throws IOException {
    Path target = checkout.resolve(module).resolve("target").toAbsolutePath();
    String name = "weft-" + module + "-[0-9.]+(-SNAPSHOT)?\\.jar";
    try (Stream<Path> files = Files.isDirectory(target) ? Files.list(target) : Stream.empty()) {
      return files
          .filter(file -> file.getFileName().toString().matches(name))
          .findFirst()
          .orElseThrow(
              () ->
                  new IOException(
                      "No jar in " + target + ": run mvn package in a checkout's root."));
    }
  }

  /** {@return the benchmark's class path, with this build's classes in place of its own} */
  public String beforeBenchmark() {
    return equals(OWN) ? classPath : classPath + File.pathSeparator + OWN.classPath;
  }

  /**
   * Compiles tasks with this build's processor.
   *
   * @param sources the text of each class, by its name
   * @param folder takes the sources, what is generated, and the classes
   * @throws IOException if they do not compile
   */
  public void compile(Map<String, String> sources, Path folder) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new IOException("These rows compile their tasks, so they need a JDK's java.");
    }
    List<Path> files = new ArrayList<>();
    for (var source : sources.entrySet()) {
      files.add(Files.writeString(folder.resolve(source.getKey() + ".java"), source.getValue()));
    }
    List<String> options = new ArrayList<>(List.of("--release", "17", "-d", folder.toString()));
    options.addAll(List.of("-cp", beforeBenchmark(), "--processor-path", classPath));
    // No source path, or javac would prefer the task sources that the benchmark's jar carries.
    options.addAll(List.of("--source-path", ""));
    var messages = new StringWriter();
    try (var standard = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      var units = standard.getJavaFileObjectsFromPaths(files);
      var manager = new WithoutStubs(standard);
      if (!javac.getTask(messages, manager, null, options, null, units).call()) {
        throw new IOException("The benchmark's tasks do not compile:\n" + messages);
      }
    }
  }

  /** Hides what was generated when the benchmark was built, so that all of it is generated anew. */
  private static final class WithoutStubs extends ForwardingJavaFileManager<JavaFileManager> {
    WithoutStubs(StandardJavaFileManager standard) {
      super(standard);
    }

    @Override
    public Iterable<JavaFileObject> list(
        Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
        throws IOException {
      return StreamSupport.stream(
              super.list(location, packageName, kinds, recurse).spliterator(), false)
          .filter(
              file ->
                  !inferBinaryName(location, file)
                      .matches("weft\\.bench\\.(Tasks|Future|Graph)_.*"))
          .toList();
    }

    /** Left alone, javac would find the benchmark's own processor before that of the build. */
    @Override
    public ClassLoader getClassLoader(Location location) {
      URL[] urls = ((URLClassLoader) super.getClassLoader(location)).getURLs();
      return new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
    }
  }
}
