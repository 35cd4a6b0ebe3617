package weft.processor.parse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Mark;
import weft.processor.model.Owner;
import weft.processor.model.Site;
import weft.processor.model.Type;

/** The tasks above one class: those that it inherits, and those that it overrides. */
final class Inheritance {
  private final Elements elements;
  private final Types types;
  private final Classes classes;
  private final TypeElement type;

  /** Each after its own supertypes, and with the type arguments that the class gives it. */
  private final Map<Element, DeclaredType> supertypes = new LinkedHashMap<>();

  private final List<ExecutableElement> tasksAbove = new ArrayList<>();
  private boolean resolved = true;

  Inheritance(ProcessingEnvironment environment, Classes classes, TypeElement type) {
    this.elements = environment.getElementUtils();
    this.types = environment.getTypeUtils();
    this.classes = classes;
    this.type = type;
    addSupertypesOf(type.asType(), new LinkedHashSet<>(Set.of(type)));
    for (Element supertype : supertypes.keySet()) {
      tasksAbove.addAll(tasksOf(supertype));
    }
  }

  private void addSupertypesOf(TypeMirror below, Set<Element> seen) {
    TypeElement element = (TypeElement) types.asElement(below);
    resolved &= element.getSuperclass().getKind() != TypeKind.ERROR;
    resolved &= element.getInterfaces().stream().noneMatch(it -> it.getKind() == TypeKind.ERROR);
    for (TypeMirror above : types.directSupertypes(below)) {
      if (above.getKind() == TypeKind.DECLARED && seen.add(types.asElement(above))) {
        addSupertypesOf(above, seen);
        supertypes.put(types.asElement(above), (DeclaredType) above);
      }
    }
  }

  private List<ExecutableElement> tasksOf(Element owner) {
    // No class of the JDK has a task, and some have hundreds of methods.
    if (classes.ref((TypeElement) owner).packageName().startsWith("java.")) {
      return List.of();
    }
    return ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
        .filter(method -> Annotations.marks(method).containsKey(Mark.TASK))
        .toList();
  }

  /** Whether every supertype is known. */
  boolean isResolved() {
    return resolved;
  }

  /** The tasks that the class inherits and that no nearer task replaces, the farthest first. */
  List<Owner.Inherited> inherited() {
    List<ExecutableElement> all = new ArrayList<>(tasksAbove);
    all.addAll(tasksOf(type));
    List<Owner.Inherited> inherited = new ArrayList<>();
    for (ExecutableElement task : tasksAbove) {
      Element owner = Classes.around(task);
      boolean staysBehind =
          owner.getKind().isInterface() && task.getModifiers().contains(Modifier.STATIC);
      if (!staysBehind && all.stream().noneMatch(other -> replaces(other, task))) {
        Type above = new TypeReader(classes).read(supertypes.getOrDefault(owner, declared(owner)));
        inherited.add(new Owner.Inherited(siteOf(task), above.children()));
      }
    }
    return List.copyOf(inherited);
  }

  private static DeclaredType declared(Element owner) {
    return (DeclaredType) owner.asType();
  }

  private boolean replaces(ExecutableElement method, ExecutableElement task) {
    return !method.equals(task)
        && method.getSimpleName().equals(task.getSimpleName())
        && (elements.overrides(method, task, type) || elements.hides(method, task));
  }

  private Site siteOf(ExecutableElement task) {
    TypeElement owner = (TypeElement) Classes.around(task);
    List<ExecutableElement> namesakes =
        ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
            .filter(method -> method.getSimpleName().equals(task.getSimpleName()))
            .toList();
    return new Site(
        classes.ref(owner), task.getSimpleName().toString(), namesakes.indexOf(task), -1);
  }

  /** The nearest task that a method of the class overrides, if any. */
  @Nullable ExecutableElement overriddenBy(ExecutableElement method) {
    ExecutableElement nearest = null;
    for (ExecutableElement task : tasksAbove) {
      if (elements.overrides(method, task, type)) {
        nearest = task;
      }
    }
    return nearest;
  }

  /** The first declaration of an override that its task does not make, if there is one. */
  Owner.@Nullable Surplus surplus(ExecutableElement method, Site site, ExecutableElement task) {
    for (int i = -1; i < method.getParameters().size(); i++) {
      Element own = i < 0 ? method : method.getParameters().get(i);
      Set<String> made = declarations(i < 0 ? task : task.getParameters().get(i));
      for (String declaration : declarations(own)) {
        // To write is to read, too.
        if (!made.contains(declaration)
            && !made.contains(declaration.replace(Mark.READS.text(), Mark.WRITES.text()))) {
          String text = i < 0 ? declaration : declaration + " " + own.getSimpleName();
          return new Owner.Surplus(text, site.atParameter(i), siteOf(task));
        }
      }
    }
    return null;
  }

  /** As they are written, with one entry for each class that an annotation lists. */
  private Set<String> declarations(Element element) {
    Set<String> declarations = new LinkedHashSet<>();
    for (Map.Entry<Mark, AnnotationMirror> mark : Annotations.marks(element).entrySet()) {
      List<String> literals = new ArrayList<>();
      for (AnnotationValue value : Annotations.values(mark.getValue(), "value")) {
        if (value.getValue() instanceof TypeMirror literal) {
          literals.add("(" + new TypeReader(classes).read(literal).text(false) + ".class)");
        }
      }
      for (String literal : literals.isEmpty() ? List.of("") : literals) {
        declarations.add(mark.getKey().text() + literal);
      }
    }
    return declarations;
  }
}
