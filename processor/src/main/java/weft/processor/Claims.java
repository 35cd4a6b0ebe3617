package weft.processor;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether the processor claims its annotations.
 *
 * <p>It must, or a build with {@code -Xlint:all -Werror} fails. But once every annotation of the
 * first round is claimed, javac starts no further processor, and Lombok has work even in code with
 * none of its annotations: {@code val}.
 */
final class Claims {
  private Claims() {}

  /** Whether claiming in the first round would keep Lombok from work that it has. */
  static boolean wouldStopLombok(RoundEnvironment round, ProcessingEnvironment environment) {
    if (hasOtherAnnotation(round.getRootElements()) || !lombokFollows()) {
      return false;
    }
    ProcessingEnvironment javac = Javac.unwrap(environment);
    return javac == null || LombokMentions.areIn(round.getRootElements(), javac);
  }

  private static boolean hasOtherAnnotation(Iterable<? extends Element> elements) {
    for (Element element : elements) {
      for (AnnotationMirror annotation : element.getAnnotationMirrors()) {
        if (!annotation.getAnnotationType().toString().startsWith("weft.")) {
          return true;
        }
      }
      List<? extends Element> inside =
          element instanceof ExecutableElement method
              ? method.getParameters()
              : element.getKind().isClass() || element.getKind().isInterface()
                  ? element.getEnclosedElements()
                  : List.of();
      if (hasOtherAnnotation(inside)) {
        return true;
      }
    }
    return false;
  }

  /** javac starts the processors in the order in which its service loader finds them. */
  private static boolean lombokFollows() {
    ClassLoader loader = Claims.class.getClassLoader();
    return loader.getResource("lombok/val.class") != null
        && ServiceLoader.load(Processor.class, loader).stream()
            .map(provider -> provider.type().getName())
            .dropWhile(name -> !name.equals(WeftProcessor.class.getName()))
            .anyMatch(name -> name.startsWith("lombok."));
  }

  /** Finds Lombok's package in an import or a qualified name. Loaded only under javac. */
  private static final class LombokMentions extends TreeScanner<@Nullable Void, @Nullable Void> {
    private boolean found;

    static boolean areIn(Set<? extends Element> roots, ProcessingEnvironment javac) {
      Trees trees = Trees.instance(javac);
      LombokMentions scanner = new LombokMentions();
      roots.stream()
          .map(trees::getPath)
          .filter(Objects::nonNull)
          .map(TreePath::getCompilationUnit)
          .distinct()
          .forEach(file -> scanner.scan(file, null));
      return scanner.found;
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree identifier, @Nullable Void unused) {
      found |= identifier.getName().contentEquals("lombok");
      return null;
    }
  }
}
