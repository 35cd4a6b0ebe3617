package weft.processor.parse;

import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import weft.processor.report.Tag;

/**
 * What the source of a method or class says and its class file may not.
 *
 * @param names the name of each parameter
 * @param nullables for each parameter, the class of the {@code @Nullable} on its type, or empty
 */
public record SourceDetails(
    List<String> names, List<String> nullables, boolean mayGoUnread, boolean mayShare) {

  /** Reads them as the compiler presents them. */
  public static SourceDetails of(Element element) {
    List<String> names = new ArrayList<>();
    List<String> nullables = new ArrayList<>();
    if (element instanceof ExecutableElement method) {
      for (VariableElement parameter : method.getParameters()) {
        names.add(parameter.getSimpleName().toString());
        nullables.add(nullable(parameter));
      }
    }
    return new SourceDetails(
        names,
        nullables,
        Annotations.suppresses(element, Tag.UNREAD_FUTURE),
        Annotations.suppresses(element, Tag.SHARED_PAYLOAD));
  }

  private static String nullable(VariableElement parameter) {
    for (AnnotationMirror annotation : parameter.asType().getAnnotationMirrors()) {
      if (annotation.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable")
          && annotation.getElementValues().isEmpty()) {
        return Annotations.name(annotation);
      }
    }
    return "";
  }
}
