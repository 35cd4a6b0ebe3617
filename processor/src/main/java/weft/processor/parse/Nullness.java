package weft.processor.parse;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/**
 * Finds the annotations that say what may be null in a method's parameters.
 *
 * <p>Each has a place, which is a path. {@code 2} is the type of the third parameter and {@code @2}
 * its declaration; {@code T0} is the first type variable in scope. Then {@code /1} steps to the
 * second type argument or bound, {@code /0} also to an array's component, and {@code /-1} to the
 * type that an inner class belongs to.
 */
final class Nullness {
  static final int OUTER = -1;

  private static final Set<String> NULLABLE = Set.of("Nullable", "CheckForNull", "Null");

  /** Others of the name would make a stub refuse what it took before, or have Lombok check it. */
  private static final String NON_NULL = "org.jspecify.annotations.NonNull";

  private final Map<String, String> found = new TreeMap<>();

  private Nullness() {}

  /** The class of each such annotation, by its place. */
  static Map<String, String> of(ExecutableElement method) {
    Nullness nullness = new Nullness();
    List<? extends VariableElement> parameters = method.getParameters();
    for (int i = 0; i < parameters.size(); i++) {
      nullness.scanParameter(parameters.get(i), i);
    }
    List<TypeParameterElement> variables = TypeReader.variablesInScope(method);
    for (int i = 0; i < variables.size(); i++) {
      nullness.scanAll(variables.get(i).getBounds(), variable(i));
    }
    return nullness.found;
  }

  static String parameter(int index) {
    return Integer.toString(index);
  }

  static String declaration(int index) {
    return "@" + index;
  }

  static String variable(int index) {
    return "T" + index;
  }

  static String child(String place, int index) {
    return place + "/" + index;
  }

  private void scanParameter(VariableElement parameter, int index) {
    TypeMirror leading = parameter.asType();
    while (leading.getKind() == TypeKind.ARRAY) {
      leading = ((ArrayType) leading).getComponentType();
    }
    String declared = annotationOn(parameter);
    // One that can stand on both is written once, before the type, and lands on both.
    if (declared != null && !declared.equals(annotationOn(leading))) {
      found.put(declaration(index), declared);
    }
    scan(parameter.asType(), parameter(index));
  }

  private void scan(TypeMirror type, String place) {
    String annotation = annotationOn(type);
    if (annotation != null) {
      found.put(place, annotation);
    }
    switch (type.getKind()) {
      case ARRAY -> scan(((ArrayType) type).getComponentType(), child(place, 0));
      case DECLARED -> {
        scan(((DeclaredType) type).getEnclosingType(), child(place, OUTER));
        scanAll(((DeclaredType) type).getTypeArguments(), place);
      }
      case WILDCARD -> {
        WildcardType wildcard = (WildcardType) type;
        TypeMirror bound =
            wildcard.getSuperBound() == null
                ? wildcard.getExtendsBound()
                : wildcard.getSuperBound();
        if (bound != null) {
          scan(bound, child(place, 0));
        }
      }
      default -> {}
    }
  }

  private void scanAll(List<? extends TypeMirror> types, String place) {
    for (int i = 0; i < types.size(); i++) {
      scan(types.get(i), child(place, i));
    }
  }

  private static @Nullable String annotationOn(AnnotatedConstruct construct) {
    for (AnnotationMirror annotation : construct.getAnnotationMirrors()) {
      String name = Annotations.name(annotation);
      String simpleName = name.substring(name.lastIndexOf('.') + 1);
      // Bean Validation's @Null says that a value must be null; libGDX's, that it may.
      boolean nullable = NULLABLE.contains(simpleName) && !name.contains(".validation.");
      if ((nullable || name.equals(NON_NULL)) && annotation.getElementValues().isEmpty()) {
        return name;
      }
    }
    return null;
  }
}
