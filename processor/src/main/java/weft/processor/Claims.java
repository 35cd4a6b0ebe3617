package weft.processor;

import java.util.List;
import java.util.ServiceLoader;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;

/**
 * Decides whether the processor claims its annotations.
 *
 * <p>It must, or a build with {@code -Xlint:all -Werror} fails. But once every annotation of the
 * first round is claimed, javac starts no further processor, and Lombok has work even in code with
 * none of its annotations: {@code val}.
 */
final class Claims {
  private Claims() {}

  /** Whether claiming in the first round would keep Lombok from starting. */
  static boolean wouldStopLombok(RoundEnvironment round) {
    return !hasOtherAnnotation(round.getRootElements()) && lombokFollows();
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
}
