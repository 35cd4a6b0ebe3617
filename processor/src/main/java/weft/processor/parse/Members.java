package weft.processor.parse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;
import weft.processor.model.ClassRef;
import weft.processor.model.Member;
import weft.processor.model.Payload;
import weft.processor.model.Type;

/** Finds the members that build, reset, merge and count a type. Good for one round. */
final class Members {
  private static final Map<String, String> JDK_IMPLEMENTATIONS =
      Map.of(
          "java.util.List", "ArrayList",
          "java.util.Set", "LinkedHashSet",
          "java.util.Map", "LinkedHashMap");
  private static final Set<TypeKind> FITS_INT =
      Set.of(TypeKind.INT, TypeKind.SHORT, TypeKind.CHAR, TypeKind.BYTE);

  private final Types types;
  private final Classes classes;
  private final Stage stage;
  private final Map<TypeElement, Hierarchy> hierarchies = new HashMap<>();

  /**
   * A class and its supertypes, less {@code Object}.
   *
   * @param members their instance methods and fields by name, those of subclasses first
   * @param settled false if a later round may add to them
   */
  private record Hierarchy(
      Set<String> classNames,
      Map<String, List<Element>> members,
      boolean settled,
      boolean hasRawType) {}

  Members(ProcessingEnvironment environment, Classes classes, Stage stage) {
    this.types = environment.getTypeUtils();
    this.classes = classes;
    this.stage = stage;
  }

  /** The payload that a class literal names. From a class file, ecj gives it type arguments. */
  Payload literal(TypeMirror literal, TypeReader reader) {
    return payload(
        literal.getKind() == TypeKind.DECLARED ? types.erasure(literal) : literal, reader);
  }

  Payload payload(TypeMirror mirror, TypeReader reader) {
    Type type = reader.read(mirror).boxed();
    boolean complete = isSettled(mirror);
    List<Payload.Recipe> recipes = List.of();
    String addAll = "";
    if (mirror.getKind() == TypeKind.DECLARED) {
      TypeElement element = (TypeElement) types.asElement(mirror);
      recipes = recipes(element, mirror);
      addAll = addAll(element, mirror);
    }
    var typeParameters = reader.typeParametersOf(type);
    for (Type part : type.parts()) {
      complete &= !(part instanceof Type.Missing);
    }
    complete &= typeParameters.isEmpty() || reader.isComplete();
    if (!complete) {
      reader.markIncomplete();
    }
    return new Payload(type, typeParameters, recipes, addAll, complete);
  }

  private List<Payload.Recipe> recipes(TypeElement type, TypeMirror mirror) {
    ClassRef implementation = classes.ref(type);
    String standIn = JDK_IMPLEMENTATIONS.get(implementation.qualifiedName());
    Member constructor = constructor(type);
    if (standIn != null) {
      implementation = ClassRef.of("java.util", standIn);
      constructor = Member.open("new");
    }
    if (constructor == null) {
      return List.of();
    }
    List<Payload.Recipe> recipes = new ArrayList<>();
    for (String name : List.of("reset", "clear")) {
      for (Element member : named(mirror, name)) {
        if (member instanceof ExecutableElement method && method.getParameters().isEmpty()) {
          recipes.add(
              new Payload.Recipe(implementation, constructor, classes.member(method, name + "()")));
          break;
        }
      }
    }
    recipes.add(new Payload.Recipe(implementation, constructor, null));
    return List.copyOf(recipes);
  }

  private @Nullable Member constructor(TypeElement type) {
    if (type.getKind() == ElementKind.ENUM
        || type.getKind().isInterface()
        || type.getModifiers().contains(Modifier.ABSTRACT)
        || Classes.isInner(type)) {
      return null;
    }
    for (Element member : type.getEnclosedElements()) {
      if (member.getKind() == ElementKind.CONSTRUCTOR
          && ((ExecutableElement) member).getParameters().isEmpty()) {
        return classes.member(member, "new");
      }
    }
    return null;
  }

  /** Knows the JDK's collections by their interfaces, and libGDX's by their shape. */
  private String addAll(TypeElement type, TypeMirror mirror) {
    Set<String> supertypes = hierarchy(type).classNames();
    for (String supertype : supertypes) {
      if (supertype.startsWith("java.util.concurrent.")) {
        return "";
      }
    }
    if (supertypes.contains("java.lang.StringBuilder")) {
      return "append";
    }
    for (String name : List.of("addAll", "putAll")) {
      if (!named(mirror, "size").isEmpty() && !named(mirror, name).isEmpty()) {
        return name;
      }
    }
    return "";
  }

  /** The method of a name that a payload can be called with another as its argument. */
  @Nullable Member merger(TypeMirror payload, String name, String packageName) {
    if (payload.getKind() != TypeKind.DECLARED) {
      return null;
    }
    for (Element candidate : named(payload, name)) {
      if (candidate instanceof ExecutableElement method && method.getParameters().size() == 1) {
        var asMember = (ExecutableType) types.asMemberOf(capture(payload), method);
        TypeMirror part = asMember.getParameterTypes().get(0);
        Member merger = classes.member(method, name);
        if (merger.isAccessibleFrom(packageName)
            && types.isAssignable(
                payload, method.getTypeParameters().isEmpty() ? part : types.erasure(part))) {
          return hierarchy((TypeElement) types.asElement(payload)).hasRawType()
              ? merger.asUnchecked()
              : merger;
        }
      }
    }
    return null;
  }

  private DeclaredType capture(TypeMirror type) {
    try {
      return (DeclaredType) types.capture(type);
    } catch (UnsupportedOperationException byEcj) {
      // Then a merge that wildcards forbid is left to the compiler.
      return (DeclaredType) type;
    }
  }

  /** What gives the number of elements in a value. */
  @Nullable Member counter(TypeMirror type, String packageName) {
    if (type.getKind() == TypeKind.ARRAY) {
      return Member.open("length");
    }
    for (String use : List.of("size()", "size", "length()", "length")) {
      for (Element candidate : named(type, use.replace("()", ""))) {
        boolean fits =
            candidate instanceof ExecutableElement method
                ? use.endsWith("()")
                    && method.getParameters().isEmpty()
                    && FITS_INT.contains(method.getReturnType().getKind())
                : !use.endsWith("()") && FITS_INT.contains(candidate.asType().getKind());
        Member counter = classes.member(candidate, use);
        if (fits && counter.isAccessibleFrom(packageName)) {
          return counter;
        }
      }
    }
    return null;
  }

  /** Whether the members of a type are all there, or all that will be. */
  boolean isSettled(TypeMirror type) {
    for (TypeElement bound : classesOf(type)) {
      if (stage != Stage.FINAL && !hierarchy(bound).settled()) {
        return false;
      }
    }
    return true;
  }

  private List<Element> named(TypeMirror type, String name) {
    List<Element> members = new ArrayList<>();
    for (TypeElement bound : classesOf(type)) {
      members.addAll(hierarchy(bound).members().getOrDefault(name, List.of()));
    }
    return members;
  }

  /** The class of a type, or those of a variable's bounds. */
  private List<TypeElement> classesOf(TypeMirror type) {
    List<TypeElement> found = new ArrayList<>();
    if (type.getKind() == TypeKind.DECLARED) {
      found.add((TypeElement) types.asElement(type));
    } else if (type instanceof TypeVariable variable) {
      for (TypeMirror bound : ((TypeParameterElement) variable.asElement()).getBounds()) {
        found.addAll(classesOf(bound));
      }
    }
    return found;
  }

  private Hierarchy hierarchy(TypeElement type) {
    Hierarchy hierarchy = hierarchies.get(type);
    if (hierarchy == null) {
      hierarchy = readHierarchy(type);
      hierarchies.put(type, hierarchy);
    }
    return hierarchy;
  }

  private Hierarchy readHierarchy(TypeElement type) {
    Set<String> classNames = new LinkedHashSet<>();
    Map<String, List<Element>> members = new HashMap<>();
    boolean settled = true;
    boolean hasRawType = false;
    List<TypeMirror> queue = new ArrayList<>(List.of(type.asType()));
    for (int i = 0; i < queue.size(); i++) {
      settled &= queue.get(i).getKind() != TypeKind.ERROR;
      if (queue.get(i).getKind() != TypeKind.DECLARED) {
        continue;
      }
      TypeElement next = (TypeElement) types.asElement(queue.get(i));
      String name = next.getQualifiedName().toString();
      if (name.equals("java.lang.Object") || !classNames.add(name)) {
        continue;
      }
      hasRawType |=
          ((DeclaredType) queue.get(i)).getTypeArguments().size() < next.getTypeParameters().size();
      settled &= !awaitsLombok(next);
      for (Element member : next.getEnclosedElements()) {
        settled &= !awaitsLombok(member);
        if ((member.getKind() == ElementKind.METHOD || member.getKind() == ElementKind.FIELD)
            && !member.getModifiers().contains(Modifier.STATIC)) {
          members
              .computeIfAbsent(member.getSimpleName().toString(), key -> new ArrayList<>())
              .add(member);
        }
      }
      queue.add(i + 1, next.getSuperclass());
      queue.addAll(next.getInterfaces());
    }
    return new Hierarchy(classNames, members, settled, hasRawType);
  }

  /** Lombok adds and removes constructors, which shows only in a later round. */
  boolean awaitsLombok(Element element) {
    for (AnnotationMirror annotation : element.getAnnotationMirrors()) {
      if (stage.awaitsLombok(Annotations.name(annotation))) {
        return true;
      }
    }
    return false;
  }
}
