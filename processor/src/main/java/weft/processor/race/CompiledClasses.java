package weft.processor.race;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ModuleElement;
import javax.tools.FileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;
import weft.processor.race.classes.ClassSource;

/** The class files that javac has written, and those on its class path and its module path. */
final class CompiledClasses implements ClassSource {
  private static final String SUFFIX = ".class";

  /** That of the coarsest file system. */
  private static final Duration CLOCK_TICK = Duration.ofSeconds(2);

  /**
   * Somewhere to look.
   *
   * @param module as the filer wants it before a package: a name and a slash, or nothing
   */
  private record Root(StandardLocation location, String module) {}

  private interface Change {
    void apply(Path classFile) throws IOException;
  }

  private final Filer filer;
  private final Map<String, Path> besideSources;
  private final List<Root> outputs = new ArrayList<>();
  private final List<Root> roots = new ArrayList<>();

  /**
   * Finds where to look.
   *
   * @param besideSources all that javac has written if it has no output folder, and otherwise none
   */
  CompiledClasses(ProcessingEnvironment javac, Map<String, Path> besideSources) {
    this.filer = javac.getFiler();
    this.besideSources = besideSources;
    outputs.add(new Root(StandardLocation.CLASS_OUTPUT, ""));
    List<Root> libraries = new ArrayList<>(List.of(new Root(StandardLocation.CLASS_PATH, "")));
    for (ModuleElement module : javac.getElementUtils().getAllModuleElements()) {
      String name = module.getQualifiedName() + "/";
      if (!module.isUnnamed() && !name.startsWith("java.") && !name.startsWith("jdk.")) {
        outputs.add(new Root(StandardLocation.CLASS_OUTPUT, name));
        libraries.add(new Root(StandardLocation.PATCH_MODULE_PATH, name));
        libraries.add(new Root(StandardLocation.MODULE_PATH, name));
      }
    }
    if (!besideSources.isEmpty()) {
      // The filer would answer with whatever is in the working directory.
      outputs.clear();
    }
    roots.addAll(outputs);
    roots.addAll(libraries);
  }

  @Override
  public byte @Nullable [] read(String name) {
    Path file = besideSources.get(name);
    if (file != null) {
      try {
        return Files.readAllBytes(file);
      } catch (IOException e) {
        return null;
      }
    }
    for (Root root : roots) {
      try (InputStream in = find(root, name).openInputStream()) {
        return in.readAllBytes();
      } catch (IOException | RuntimeException notThere) {
        // Nor need the root exist. For a module that is not patched, javac dereferences a null.
      }
    }
    return null;
  }

  private FileObject find(Root root, String name) throws IOException {
    int slash = name.lastIndexOf('/');
    String packageName = name.substring(0, Math.max(slash, 0)).replace('/', '.');
    return filer.getResource(
        root.location(), root.module() + packageName, name.substring(slash + 1) + SUFFIX);
  }

  /** Where javac would write a class, if that is on a disk. */
  private @Nullable Path fileOf(Root output, String name) {
    try {
      URI uri = find(output, name).toUri();
      return "file".equals(uri.getScheme()) ? Path.of(uri) : null;
    } catch (IOException | IllegalArgumentException | IllegalStateException noSuchRoot) {
      return null;
    }
  }

  @Override
  public List<String> ownClasses() {
    Set<String> names = new TreeSet<>(besideSources.keySet());
    // Under --module-source-path, each module has a folder.
    outputs.forEach(output -> names.addAll(classesIn(output)));
    return List.copyOf(names);
  }

  private List<String> classesIn(Root output) {
    Path any = fileOf(output, "Any");
    Path folder = any == null ? null : any.getParent();
    if (folder == null) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .map(file -> folder.relativize(file).toString().replace('\\', '/'))
          .filter(name -> name.endsWith(SUFFIX))
          .map(name -> name.substring(0, name.length() - SUFFIX.length()))
          .toList();
    } catch (IOException | UncheckedIOException e) {
      return List.of();
    }
  }

  /** Makes the next build compile a class of this module again. */
  void delete(String name) {
    change(name, Files::delete);
  }

  /** Does the same for a build tool that compares times, and leaves the class usable. */
  void makeOlderThan(String name, Instant source) {
    change(name, file -> Files.setLastModifiedTime(file, FileTime.from(source.minus(CLOCK_TICK))));
  }

  private void change(String name, Change change) {
    List<@Nullable Path> files = new ArrayList<>();
    files.add(besideSources.get(name));
    outputs.forEach(output -> files.add(fileOf(output, name)));
    for (Path file : files) {
      try {
        if (file != null && Files.exists(file)) {
          change.apply(file);
          return;
        }
      } catch (IOException e) {
        // This build has printed what matters.
      }
    }
  }
}
