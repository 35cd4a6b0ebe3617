package weft.processor.race;

import com.sun.source.util.TaskEvent;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** With no {@code -d}, javac writes each class beside its source, where no filer looks for it. */
public final class LooseClasses {
  private final ProcessingEnvironment javac;
  private @Nullable Boolean hasOutputFolder;

  /** Takes javac's own environment. */
  public LooseClasses(ProcessingEnvironment javac) {
    this.javac = javac;
  }

  /** The file of a class that has just been generated, or null if it is in an output folder. */
  public @Nullable Path fileOf(TaskEvent generated) {
    if (hasOutputFolder == null) {
      hasOutputFolder = findOutputFolder();
    }
    if (hasOutputFolder) {
      return null;
    }
    URI source = generated.getSourceFile().toUri();
    String name = javac.getElementUtils().getBinaryName(generated.getTypeElement()).toString();
    return "file".equals(source.getScheme())
        ? Path.of(source).resolveSibling(name.substring(name.lastIndexOf('.') + 1) + ".class")
        : null;
  }

  /** With none, the filer takes every package to be the working directory. */
  private boolean findOutputFolder() {
    try {
      return !outputIn("one").equals(outputIn("other"));
    } catch (IOException | RuntimeException oneForEachModuleOrInMemory) {
      return true;
    }
  }

  private URI outputIn(String packageName) throws IOException {
    return javac
        .getFiler()
        .getResource(StandardLocation.CLASS_OUTPUT, packageName, "Any.class")
        .toUri();
  }
}
