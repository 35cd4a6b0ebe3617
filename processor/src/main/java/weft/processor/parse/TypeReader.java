package weft.processor.parse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;
import weft.processor.model.ClassRef;
import weft.processor.model.Names;
import weft.processor.model.NullMark;
import weft.processor.model.Type;
import weft.processor.model.TypeParameter;

/** Reads the types and constants of one declaration, and notes whether any is unresolved. */
final class TypeReader {
  private static final List<String> USED_BY_STUBS =
      List.of(
          "Call",
          "Generated",
          "Launch",
          "Push",
          "SafeVarargs",
          "Stub",
          "SuppressWarnings",
          "Throwable");

  /** The place of a type whose nullness is not wanted. */
  private static final String NOWHERE = "";

  private final Classes classes;
  private final Map<Element, String> variableNames = new HashMap<>();
  private final List<TypeParameter> typeParameters = new ArrayList<>();

  /** The same without nullness, as futures have them: payloads that differ in it share a class. */
  private final List<TypeParameter> plainTypeParameters = new ArrayList<>();

  private final Map<String, String> nullness;
  private boolean complete = true;

  /** For a declaration with no type variable in scope. */
  TypeReader(Classes classes) {
    this.classes = classes;
    this.nullness = Map.of();
  }

  /** For a method. A variable is renamed if it is hidden, or would hide what the stub uses. */
  TypeReader(Classes classes, ExecutableElement method) {
    this.classes = classes;
    this.nullness = SourceDetails.of(method).nullness();
    List<TypeParameterElement> variables = variablesInScope(method);
    Names names = new Names(USED_BY_STUBS);
    names.claim(classes.ref((TypeElement) Classes.around(method)).topLevelName());
    for (int i = variables.size() - 1; i >= 0; i--) {
      variableNames.put(variables.get(i), names.claim(variables.get(i).getSimpleName().toString()));
    }
    int ofClasses = variables.size() - method.getTypeParameters().size();
    for (int i = 0; i < variables.size(); i++) {
      typeParameters.add(declare(variables.get(i), Nullness.variable(i), i >= ofClasses));
      plainTypeParameters.add(declare(variables.get(i), NOWHERE, i >= ofClasses));
    }
  }

  /** Those of the classes around a method that it can name, outermost first, then its own. */
  static List<TypeParameterElement> variablesInScope(ExecutableElement method) {
    List<TypeParameterElement> variables = new ArrayList<>(method.getTypeParameters());
    boolean inScope = !method.getModifiers().contains(Modifier.STATIC);
    for (Element at = Classes.around(method); inScope; at = Classes.around(at)) {
      variables.addAll(0, ((TypeElement) at).getTypeParameters());
      inScope = Classes.isInner((TypeElement) at);
    }
    return variables;
  }

  private TypeParameter declare(TypeParameterElement variable, String place, boolean ofMethod) {
    List<Type> bounds = readAll(variable.getBounds(), place);
    boolean unbounded =
        bounds.size() == 1 && isObject(bounds.get(0)) && bounds.get(0).nullness() == null;
    return new TypeParameter(name(variable), unbounded ? List.of() : bounds, ofMethod);
  }

  /** Whether all that was read so far is resolved. */
  boolean isComplete() {
    return complete;
  }

  void markIncomplete() {
    complete = false;
  }

  List<TypeParameter> typeParameters() {
    return List.copyOf(typeParameters);
  }

  /** The variables that a type mentions, and those that their bounds do. */
  List<TypeParameter> typeParametersOf(Type type) {
    if (typeParameters.isEmpty()) {
      return List.of();
    }
    Set<String> used = new HashSet<>();
    List<Type> parts = type.parts();
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i) instanceof Type.Variable variable && used.add(variable.name())) {
        plainTypeParameters.stream()
            .filter(parameter -> parameter.name().equals(variable.name()))
            .flatMap(parameter -> parameter.bounds().stream())
            .forEach(bound -> parts.addAll(bound.parts()));
      }
    }
    return plainTypeParameters.stream()
        .filter(parameter -> used.contains(parameter.name()))
        .toList();
  }

  /** Reads a type without its nullness. */
  Type read(TypeMirror mirror) {
    return read(mirror, NOWHERE, null);
  }

  /** Reads a parameter's type with the nullness of its parts. Its own is a {@link #nullMark}. */
  Type readParameter(TypeMirror mirror, int index) {
    return read(mirror, Nullness.parameter(index), null);
  }

  /** The annotation of nullness on a parameter or its type, if it has one. */
  @Nullable NullMark nullMark(int index) {
    ClassRef onType = annotationAt(Nullness.parameter(index));
    ClassRef annotation = onType == null ? annotationAt(Nullness.declaration(index)) : onType;
    return annotation == null ? null : new NullMark(annotation, onType == null);
  }

  private @Nullable ClassRef annotationAt(String place) {
    return classes.annotation(nullness.get(place));
  }

  private Type read(TypeMirror mirror, String place, @Nullable ClassRef annotation) {
    return switch (mirror.getKind()) {
      case BOOLEAN, BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE, VOID ->
          Type.Primitive.valueOf(mirror.getKind().name());
      case ARRAY ->
          new Type.Array(readChild(((ArrayType) mirror).getComponentType(), place, 0), annotation);
      case DECLARED -> declared((DeclaredType) mirror, place, annotation);
      case TYPEVAR -> variable((TypeVariable) mirror, annotation);
      case WILDCARD -> wildcard((WildcardType) mirror, place);
      default -> missing(mirror);
    };
  }

  private Type readChild(TypeMirror mirror, String parent, int index) {
    String place = Nullness.child(parent, index);
    return read(mirror, place, annotationAt(place));
  }

  private List<Type> readAll(List<? extends TypeMirror> mirrors, String parent) {
    List<Type> types = new ArrayList<>();
    for (TypeMirror mirror : mirrors) {
      types.add(readChild(mirror, parent, types.size()));
    }
    return List.copyOf(types);
  }

  private Type declared(DeclaredType mirror, String place, @Nullable ClassRef annotation) {
    TypeElement element = (TypeElement) mirror.asElement();
    Type.Declared outer = null;
    if (Classes.isInner(element)
        && mirror.getEnclosingType().getKind() != TypeKind.NONE
        && readChild(mirror.getEnclosingType(), place, Nullness.OUTER)
            instanceof Type.Declared enclosing
        && !enclosing.children().isEmpty()) {
      outer = enclosing;
    }
    return new Type.Declared(
        classes.ref(element), outer, readAll(mirror.getTypeArguments(), place), annotation);
  }

  private Type variable(TypeVariable mirror, @Nullable ClassRef annotation) {
    TypeMirror bound = mirror;
    Set<Element> seen = new HashSet<>();
    while (bound instanceof TypeVariable variable && seen.add(variable.asElement())) {
      List<? extends TypeMirror> bounds = ((TypeParameterElement) variable.asElement()).getBounds();
      bound = bounds.isEmpty() ? bound : bounds.get(0);
    }
    Type erased =
        bound.getKind() == TypeKind.DECLARED
            ? Type.Declared.of(classes.ref((TypeElement) ((DeclaredType) bound).asElement()))
            : Type.Declared.OBJECT;
    return new Type.Variable(name(mirror.asElement()), erased, annotation);
  }

  private String name(Element variable) {
    return variableNames.getOrDefault(variable, variable.getSimpleName().toString());
  }

  private Type wildcard(WildcardType mirror, String place) {
    if (mirror.getSuperBound() != null) {
      return new Type.Wildcard(readChild(mirror.getSuperBound(), place, 0), true);
    }
    Type bound =
        mirror.getExtendsBound() == null
            ? Type.Declared.OBJECT
            : readChild(mirror.getExtendsBound(), place, 0);
    return new Type.Wildcard(isObject(bound) ? null : bound, false);
  }

  private static boolean isObject(Type type) {
    return type instanceof Type.Declared && type.text(true).equals("java.lang.Object");
  }

  private Type missing(TypeMirror mirror) {
    complete = false;
    String name =
        mirror instanceof DeclaredType declared && declared.asElement() != null
            ? declared.asElement().getSimpleName().toString()
            : "";
    String simpleName = name.substring(name.lastIndexOf('.') + 1);
    // Of a generic type, javac may know no more than "<any>".
    return new Type.Missing(SourceVersion.isIdentifier(simpleName) ? simpleName : "Unresolved");
  }

  /** The class literals that are written for a member, less the unresolved ones. */
  List<TypeMirror> classLiterals(@Nullable AnnotationMirror annotation, String member) {
    List<TypeMirror> literals = new ArrayList<>();
    for (AnnotationValue value : Annotations.values(annotation, member)) {
      if (value.getValue() instanceof TypeMirror literal) {
        literals.add(literal);
      } else {
        complete = false;
      }
    }
    return literals;
  }

  /** The string that is written for a member, or the empty one. */
  String string(@Nullable AnnotationMirror annotation, String member) {
    AnnotationValue value = Annotations.value(annotation, member);
    if (value == null) {
      return "";
    }
    // For an unresolved constant, compilers give this string; javac prints it without quotes.
    if (value.getValue() instanceof String string
        && !(string.equals("<error>") && !value.toString().startsWith("\""))) {
      return string;
    }
    complete = false;
    return "";
  }

  /** The number that is written for a member, or 0. */
  int integer(@Nullable AnnotationMirror annotation, String member) {
    AnnotationValue value = Annotations.value(annotation, member);
    if (value != null && value.getValue() instanceof Integer number) {
      return number;
    }
    complete &= value == null;
    return 0;
  }
}
