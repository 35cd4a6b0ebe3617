package weft.processor.parse;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Mark;
import weft.processor.report.Tag;

/** Finds annotations and their values. */
public final class Annotations {
  /** The marker of generated classes. */
  public static final String GENERATED = "weft.spi.Generated";

  /** The metadata of push methods. */
  public static final String STUB = "weft.spi.Stub";

  /** What a class file keeps of its source: see {@link SourceDetails}. */
  public static final String DECLARED = "weft.spi.Declared";

  private static final Map<String, Mark> MARKS = new HashMap<>();

  static {
    for (Mark mark : Mark.values()) {
      MARKS.put(mark.qualifiedName(), mark);
    }
  }

  private Annotations() {}

  /** Weft's annotations on an element. */
  static Map<Mark, AnnotationMirror> marks(Element element) {
    Map<Mark, AnnotationMirror> marks = new EnumMap<>(Mark.class);
    for (AnnotationMirror annotation : element.getAnnotationMirrors()) {
      Mark mark = MARKS.get(name(annotation));
      if (mark != null) {
        marks.put(mark, annotation);
      }
    }
    return marks;
  }

  /** The same, less a {@code @Reads} or {@code @Writes} that names classes. */
  static Set<Mark> plainMarks(Element element) {
    Map<Mark, AnnotationMirror> marks = marks(element);
    for (Mark mark : List.of(Mark.READS, Mark.WRITES)) {
      if (!values(marks.get(mark), "value").isEmpty()) {
        marks.remove(mark);
      }
    }
    return marks.keySet();
  }

  /** One {@code @Step} of a class's graph, if the compiler has it. */
  public static @Nullable AnnotationMirror step(Element type, int index) {
    List<AnnotationValue> steps = values(marks(type).get(Mark.TASK_GRAPH), "steps");
    return index < steps.size() && steps.get(index).getValue() instanceof AnnotationMirror step
        ? step
        : null;
  }

  static @Nullable AnnotationMirror find(Element element, String qualifiedName) {
    for (AnnotationMirror annotation : element.getAnnotationMirrors()) {
      if (name(annotation).equals(qualifiedName)) {
        return annotation;
      }
    }
    return null;
  }

  static String name(AnnotationMirror annotation) {
    return annotation.getAnnotationType().asElement() instanceof TypeElement type
        ? type.getQualifiedName().toString()
        : "";
  }

  /** The value that is written for a member, if one is. */
  static @Nullable AnnotationValue value(@Nullable AnnotationMirror annotation, String member) {
    if (annotation != null) {
      for (var entry : annotation.getElementValues().entrySet()) {
        if (entry.getKey().getSimpleName().contentEquals(member)) {
          return entry.getValue();
        }
      }
    }
    return null;
  }

  /** The elements that are written for a member of an array type. */
  static List<AnnotationValue> values(@Nullable AnnotationMirror annotation, String member) {
    AnnotationValue value = value(annotation, member);
    if (value == null) {
      return List.of();
    }
    if (!(value.getValue() instanceof List<?> list)) {
      return List.of(value);
    }
    List<AnnotationValue> values = new ArrayList<>();
    for (Object element : list) {
      values.add((AnnotationValue) element);
    }
    return values;
  }

  /** Whether an element, or one around it, has {@code @SuppressWarnings} for a tag. */
  static boolean suppresses(Element element, Tag tag) {
    return SourceDetails.suppressedAt(element).contains(tag);
  }
}
