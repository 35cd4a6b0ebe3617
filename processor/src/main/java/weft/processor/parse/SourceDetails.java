package weft.processor.parse;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Mark;
import weft.processor.report.Tag;

/**
 * What the source of a method or class says and a plain class file may not. In a class file, it is
 * the annotation {@code weft.spi.Declared}.
 *
 * @param names the name of each parameter
 * @param nullness the class of each annotation of nullness, by its place: see {@link Nullness}
 * @param suppressed the tags in a {@code @SuppressWarnings} on it, or on a class around it
 */
public record SourceDetails(List<String> names, Map<String, String> nullness, Set<Tag> suppressed) {

  /** Reads them from the source, or from the class file if the compiler was given that. */
  public static SourceDetails of(Element element) {
    AnnotationMirror declared = Annotations.find(element, Annotations.DECLARED);
    if (declared != null) {
      Map<String, String> nullness = new TreeMap<>();
      for (String entry : strings(declared, "nullness")) {
        int sign = entry.indexOf('=');
        nullness.put(entry.substring(0, sign), entry.substring(sign + 1));
      }
      return new SourceDetails(strings(declared, "names"), nullness, suppressedAt(element));
    }
    List<String> names = new ArrayList<>();
    Map<String, String> nullness = Map.of();
    if (element instanceof ExecutableElement method) {
      for (VariableElement parameter : method.getParameters()) {
        names.add(parameter.getSimpleName().toString());
      }
      nullness = Nullness.of(method);
    }
    return new SourceDetails(names, nullness, suppressedAt(element));
  }

  /** Whether a class with Weft's annotations is being compiled, rather than read from its file. */
  static boolean hasSource(TypeElement owner) {
    return Annotations.find(owner, Annotations.DECLARED) == null;
  }

  /** Whether a later compilation may ask for the details of a class or a method. */
  public static boolean areNeeded(Element element) {
    return !suppressedAt(element).isEmpty()
        || (element instanceof TypeElement type
            ? OwnerReader.isOwner(type)
            : Annotations.marks(element).containsKey(Mark.TASK));
  }

  /** The members of the annotation that holds them, by name. */
  public Map<String, List<String>> asAnnotation() {
    Map<String, List<String>> members = new TreeMap<>();
    members.put("names", names);
    members.put(
        "nullness",
        nullness.entrySet().stream().map(each -> each.getKey() + "=" + each.getValue()).toList());
    members.put("suppressed", suppressed.stream().map(Tag::label).toList());
    members.values().removeIf(List::isEmpty);
    return members;
  }

  static Set<Tag> suppressedAt(Element element) {
    List<String> labels = new ArrayList<>();
    for (Element at = element; at != null; at = at.getEnclosingElement()) {
      labels.addAll(strings(Annotations.find(at, "java.lang.SuppressWarnings"), "value"));
      labels.addAll(strings(Annotations.find(at, Annotations.DECLARED), "suppressed"));
      if (at instanceof TypeElement type && !type.getNestingKind().isNested()) {
        break;
      }
    }
    Set<Tag> tags = EnumSet.allOf(Tag.class);
    tags.removeIf(tag -> !labels.contains(tag.label()));
    return tags;
  }

  private static List<String> strings(@Nullable AnnotationMirror annotation, String member) {
    List<String> strings = new ArrayList<>();
    for (AnnotationValue value : Annotations.values(annotation, member)) {
      strings.add(String.valueOf(value.getValue()));
    }
    return strings;
  }
}
