package weft.processor.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;
import weft.processor.model.ClassRef;
import weft.processor.model.Indexing;
import weft.processor.model.Mark;
import weft.processor.model.Member;
import weft.processor.model.Property;
import weft.processor.model.Type;

/** Reads the members that supply a graph's parameters and elements. Good for one round. */
public final class PropertyReader {
  private final Elements elements;
  private final Types types;
  private final Classes classes;
  private final Members members;
  private final Subtypes subtypes;

  PropertyReader(ProcessingEnvironment environment, Classes classes, Members members) {
    this.elements = environment.getElementUtils();
    this.types = environment.getTypeUtils();
    this.classes = classes;
    this.members = members;
    this.subtypes = new Subtypes(types, classes);
  }

  /** Whether a class has all the supertypes and members that it will have. */
  public boolean isSettled(ClassRef type) {
    return members.isSettled(classes.require(type).asType());
  }

  /** The same, and whether the types of its properties are all resolved. */
  public boolean areSettled(ClassRef type) {
    return isSettled(type) && of(type).stream().noneMatch(it -> it.type().hasMissing());
  }

  /** The fields and the methods without parameters of a class, sorted by name. */
  public List<Property> of(ClassRef ref) {
    TypeElement type = classes.require(ref);
    DeclaredType seenAs = types.getDeclaredType(type);
    Map<String, Element> nearest = new TreeMap<>();
    for (Element member : elements.getAllMembers(type)) {
      if (isProperty(member)) {
        String use = member.getSimpleName() + (member.getKind() == ElementKind.METHOD ? "()" : "");
        nearest.merge(use, member, (one, other) -> isNearer(other, one) ? other : one);
      }
    }
    List<Property> properties = new ArrayList<>();
    nearest.forEach(
        (use, member) -> {
          boolean isStatic = member.getModifiers().contains(Modifier.STATIC);
          TypeMirror mirror = isStatic ? member.asType() : types.asMemberOf(seenAs, member);
          properties.add(
              new Property(classes.member(member, use), valueOf(mirror), isStatic, thrown(mirror)));
        });
    return properties;
  }

  private static boolean isProperty(Element member) {
    if (member instanceof ExecutableElement method) {
      return method.getKind() == ElementKind.METHOD
          && method.getParameters().isEmpty()
          && method.getTypeParameters().isEmpty()
          && method.getReturnType().getKind() != TypeKind.VOID
          && !Annotations.marks(method).containsKey(Mark.TASK)
          && !Classes.around(method).toString().equals("java.lang.Object");
    }
    return member.getKind() == ElementKind.FIELD;
  }

  /** Whether a member hides or overrides another of its name. */
  private boolean isNearer(Element member, Element other) {
    return types.isSubtype(
        types.erasure(Classes.around(member).asType()),
        types.erasure(Classes.around(other).asType()));
  }

  /** The type that reading a field or calling a method gives. */
  private Type valueOf(TypeMirror member) {
    TypeMirror value = member instanceof ExecutableType method ? method.getReturnType() : member;
    Type type = new TypeReader(classes).read(value);
    if (type instanceof Type.Wildcard wildcard) {
      return wildcard.lower() || wildcard.bound() == null ? Type.Declared.OBJECT : wildcard.bound();
    }
    return type.parts().stream().anyMatch(Type.Variable.class::isInstance) ? type.erased() : type;
  }

  private String thrown(TypeMirror member) {
    if (member instanceof ExecutableType method) {
      for (TypeMirror mirror : method.getThrownTypes()) {
        Type thrown = new TypeReader(classes).read(mirror).erased();
        if (!isAssignable(thrown, javaLang("RuntimeException"))
            && !isAssignable(thrown, javaLang("Error"))) {
          return thrown.text(false);
        }
      }
    }
    return "";
  }

  private static Type javaLang(String name) {
    return Type.Declared.of(ClassRef.of("java.lang", name));
  }

  public Subtypes subtypes() {
    return subtypes;
  }

  /** Whether Java assigns one type to another. What is unresolved is left to the compiler. */
  public boolean isAssignable(Type from, Type to) {
    if (from.hasMissing() || to.hasMissing()) {
      return true;
    }
    if (from instanceof Type.Primitive && to instanceof Type.Primitive) {
      // ecj would allow the narrowing that only a constant may undergo.
      return types.isSubtype(subtypes.mirror(from), subtypes.mirror(to));
    }
    return types.isAssignable(subtypes.mirror(from), subtypes.mirror(to));
  }

  /** How code in a package can go through a value of a type, if it can. */
  public @Nullable Indexing indexing(Type type, String packageName) {
    if (type.hasMissing() || type.inaccessibleFrom(packageName) != null) {
      return null;
    }
    if (type instanceof Type.Array array) {
      return new Indexing(Member.open("length"), null, array.component());
    }
    if (!(type instanceof Type.Declared declared)) {
      return null;
    }
    DeclaredType mirror = (DeclaredType) subtypes.mirror(type);
    Member size = members.counter(mirror, packageName);
    ExecutableElement best = null;
    for (ExecutableElement method :
        ElementFilter.methodsIn(elements.getAllMembers(classes.require(declared.ref())))) {
      if (isGet(method) && (best == null || isNearer(method, best))) {
        best = method;
      }
    }
    if (size == null || best == null) {
      return null;
    }
    Member get = classes.member(best, "get");
    TypeMirror method = types.asMemberOf(mirror, best);
    return get.isAccessibleFrom(packageName) && thrown(method).isEmpty()
        ? new Indexing(size, get, valueOf(method))
        : null;
  }

  private static boolean isGet(ExecutableElement method) {
    return method.getSimpleName().contentEquals("get")
        && !method.getModifiers().contains(Modifier.STATIC)
        && method.getReturnType().getKind() != TypeKind.VOID
        && method.getParameters().size() == 1
        && method.getParameters().get(0).asType().getKind() == TypeKind.INT;
  }
}
