package weft.processor.parse;

import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import weft.processor.model.Mark;

/** What is particular to the Java that kapt shows for a Kotlin class. */
final class Kotlin {
  private Kotlin() {}

  /** The name of a method in its source. Kotlin compiles an internal one as {@code name$module}. */
  static String sourceName(ExecutableElement method) {
    String name = method.getSimpleName().toString();
    int suffix = name.indexOf('$', 1);
    return suffix < 0 || Annotations.find(Classes.around(method), "kotlin.Metadata") == null
        ? name
        : name.substring(0, suffix);
  }

  /**
   * Whether a method of a companion object is there a second time, as a static one of the class
   * around it. That one is preferred, unless the companion is a graph of its own.
   */
  static boolean hasStaticTwin(ExecutableElement method) {
    Element companion = Classes.around(method);
    return companion.getEnclosingElement() instanceof TypeElement
        && !method.getModifiers().contains(Modifier.STATIC)
        && Annotations.find(method, "kotlin.jvm.JvmStatic") != null
        && !Annotations.marks(companion).containsKey(Mark.TASK_GRAPH);
  }
}
