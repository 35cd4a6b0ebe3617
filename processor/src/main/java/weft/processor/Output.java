package weft.processor;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;
import javax.lang.model.element.Element;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;
import weft.processor.model.ClassRef;
import weft.processor.model.Site;
import weft.processor.report.Message;
import weft.processor.report.Problem;

/** The files of one compilation: those that it was given, and those that it writes. */
final class Output {
  private final Filer filer;
  private final List<Problem> problems;
  private final Map<String, String> handWritten = new HashMap<>();
  private final Set<String> generatedInputs = new HashSet<>();

  Output(Filer filer, List<Problem> problems) {
    this.filer = filer;
    this.problems = problems;
  }

  /** Notes a top-level class that is being compiled. */
  void addInput(ClassRef type, boolean generated) {
    if (generated) {
      generatedInputs.add(type.qualifiedName());
    } else {
      handWritten.put(type.qualifiedName().toLowerCase(Locale.ROOT), type.simpleName());
    }
  }

  /** The name of a class among the inputs that differs from this one at most in letter case. */
  @Nullable String handWrittenLike(ClassRef type) {
    return handWritten.get(type.qualifiedName().toLowerCase(Locale.ROOT));
  }

  /** Whether an earlier build left a class where this one writes. */
  boolean isLeftOver(ClassRef type) {
    return read(StandardLocation.CLASS_OUTPUT, type, ".class") != null
        || read(StandardLocation.SOURCE_OUTPUT, type, ".java") != null;
  }

  void write(ClassRef type, String source, Site site, @Nullable Element origin) {
    byte[] bytes = source.getBytes(StandardCharsets.US_ASCII);
    try {
      if (generatedInputs.contains(type.qualifiedName())) {
        throw new FilerException("an older one is among the sources");
      }
      Element[] origins = origin == null ? new Element[0] : new Element[] {origin};
      try (OutputStream out =
          filer.createSourceFile(type.qualifiedName(), origins).openOutputStream()) {
        out.write(bytes);
      }
    } catch (IOException e) {
      // Some builds compile the last build's output along with the sources. That is fine until it
      // is stale.
      if (!(e instanceof FilerException)
          || !Arrays.equals(bytes, read(StandardLocation.SOURCE_OUTPUT, type, ".java"))) {
        problems.add(
            Message.CANNOT_WRITE.at(site, type.simpleName(), String.valueOf(e.getMessage())));
      }
    }
  }

  private byte @Nullable [] read(StandardLocation location, ClassRef type, String extension) {
    try (InputStream in =
        filer
            .getResource(location, type.packageName(), type.simpleName() + extension)
            .openInputStream()) {
      return in.readAllBytes();
    } catch (IOException | IllegalArgumentException absent) {
      return null;
    }
  }
}
