package weft.processor.parse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Access;
import weft.processor.model.ClassRef;
import weft.processor.model.Member;
import weft.processor.model.Site;

/** Goes from classes and members to their records and back. Good for one round. */
public final class Classes {
  private final Elements elements;
  private final Map<String, ModuleElement> modules;
  private final Map<TypeElement, ClassRef> refs = new HashMap<>();

  /**
   * Begins a round.
   *
   * @param modules the module of each package that is being compiled, which spares the compiler a
   *     search through all modules
   */
  public Classes(Elements elements, Map<String, ModuleElement> modules) {
    this.elements = elements;
    this.modules = modules;
  }

  public ClassRef ref(TypeElement type) {
    ClassRef ref = refs.get(type);
    if (ref == null) {
      ref = read(type);
      refs.put(type, ref);
    }
    return ref;
  }

  private ClassRef read(TypeElement type) {
    List<String> names = new ArrayList<>();
    Access access = access(type);
    boolean deprecated = elements.isDeprecated(type);
    boolean generic = !type.getTypeParameters().isEmpty();
    if (type.getEnclosingElement() instanceof TypeElement enclosing) {
      ClassRef outer = ref(enclosing);
      names.addAll(outer.simpleNames());
      access = outer.access().compareTo(access) < 0 ? outer.access() : access;
      deprecated |= outer.deprecated();
      generic |= isInner(type) && outer.generic();
    }
    names.add(type.getSimpleName().toString());
    return new ClassRef(packageName(type), List.copyOf(names), access, deprecated, generic);
  }

  /** Whether each instance of a class belongs to an instance of the class around it. */
  static boolean isInner(TypeElement type) {
    return type.getKind() == ElementKind.CLASS
        && around(type).getKind().isClass()
        && !type.getModifiers().contains(Modifier.STATIC);
  }

  /** The class or package that declares a class or a member. */
  static Element around(Element element) {
    return Objects.requireNonNull(element.getEnclosingElement());
  }

  Member member(Element member, String use) {
    return new Member(
        use, access(member), packageName(member), elements.isDeprecated(member), false);
  }

  static Access access(Element element) {
    Set<Modifier> modifiers = element.getModifiers();
    if (modifiers.contains(Modifier.PRIVATE)) {
      return Access.PRIVATE;
    }
    if (modifiers.contains(Modifier.PUBLIC) || around(element).getKind().isInterface()) {
      return Access.PUBLIC;
    }
    return modifiers.contains(Modifier.PROTECTED) ? Access.PROTECTED : Access.PACKAGE;
  }

  private String packageName(Element element) {
    return elements.getPackageOf(element).getQualifiedName().toString();
  }

  /** The class of a name, if the compiler knows one. */
  public @Nullable TypeElement find(ClassRef ref) {
    ModuleElement module = modules.get(ref.packageName());
    return module == null
        ? elements.getTypeElement(ref.qualifiedName())
        : elements.getTypeElement(module, ref.qualifiedName());
  }

  /** The annotation of a name, if the compiler knows it. */
  @Nullable ClassRef annotation(@Nullable String qualifiedName) {
    TypeElement type = qualifiedName == null ? null : elements.getTypeElement(qualifiedName);
    return type == null ? null : ref(type);
  }

  /** A class that the compiler has shown, though perhaps in one of two modules with its package. */
  public TypeElement require(ClassRef ref) {
    TypeElement type = find(ref);
    return type == null ? elements.getAllTypeElements(ref.qualifiedName()).iterator().next() : type;
  }

  /** The element at a site, or the nearest one around it. */
  public @Nullable Element find(Site site) {
    TypeElement type = find(site.type());
    if (type == null || site.method().isEmpty()) {
      return type;
    }
    int overload = 0;
    for (Element member : type.getEnclosedElements()) {
      if (member instanceof ExecutableElement method
          && Kotlin.sourceName(method).equals(site.method())
          && overload++ == site.overload()) {
        boolean hasParameter =
            site.parameter() >= 0 && site.parameter() < method.getParameters().size();
        return hasParameter ? method.getParameters().get(site.parameter()) : method;
      }
    }
    return type;
  }

  /** Whether Weft's processor wrote a class. */
  public static boolean isGenerated(TypeElement type) {
    return Annotations.find(type, Annotations.GENERATED) != null;
  }
}
