package weft.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A Java type. Of its annotations it has only those of nullness, which are no part of its text. */
public sealed interface Type {
  /** The type as source text. With qualified names it is also a key. */
  String text(boolean qualified);

  /** The types that this one is made of directly. */
  default List<Type> children() {
    return List.of();
  }

  /** The annotation that says whether its values may be null, if it has one. */
  default @Nullable ClassRef nullness() {
    return null;
  }

  /** Whether a wildcard is among its parts, as in what Kotlin writes for {@code List<Enemy>}. */
  default boolean hasWildcard() {
    return parts().stream().anyMatch(part -> part instanceof Wildcard);
  }

  /** Whether a class that the compiler does not know is among its parts. */
  default boolean hasMissing() {
    return parts().stream().anyMatch(part -> part instanceof Missing);
  }

  /** This type, with other types in place of the variables of some names. */
  default Type substitute(Map<String, Type> arguments) {
    return this;
  }

  /** The erasure. */
  default Type erased() {
    return this;
  }

  /** This type, or the class of its box. */
  default Type boxed() {
    return this;
  }

  /** This type and all that it is made of. */
  default List<Type> parts() {
    List<Type> parts = new ArrayList<>();
    parts.add(this);
    for (int i = 0; i < parts.size(); i++) {
      parts.addAll(parts.get(i).children());
    }
    return parts;
  }

  /** A class in this type that a package cannot name, if there is one. */
  default @Nullable ClassRef inaccessibleFrom(String packageName) {
    for (Type part : parts()) {
      if (part instanceof Declared declared && !declared.ref().isAccessibleFrom(packageName)) {
        return declared.ref();
      }
    }
    return null;
  }

  /** A primitive type, or {@code void}. */
  enum Primitive implements Type {
    BOOLEAN("boolean", "Boolean"),
    BYTE("byte", "Byte"),
    SHORT("short", "Short"),
    CHAR("char", "Character"),
    INT("int", "Integer"),
    LONG("long", "Long"),
    FLOAT("float", "Float"),
    DOUBLE("double", "Double"),
    VOID("void", "Void");

    private final String keyword;
    private final String box;

    Primitive(String keyword, String box) {
      this.keyword = keyword;
      this.box = box;
    }

    /** The primitive type that a class boxes, if any. */
    public static @Nullable Primitive unboxing(Type type) {
      if (type instanceof Declared declared && declared.ref().packageName().equals("java.lang")) {
        for (Primitive primitive : values()) {
          if (primitive != VOID && primitive.box.equals(declared.ref().nestedName())) {
            return primitive;
          }
        }
      }
      return null;
    }

    @Override
    public String text(boolean qualified) {
      return keyword;
    }

    @Override
    public Type boxed() {
      return Declared.of(ClassRef.of("java.lang", box));
    }
  }

  /**
   * A class or interface type.
   *
   * @param outer the type that it is an inner class of, if that has type arguments
   */
  record Declared(
      ClassRef ref, @Nullable Declared outer, List<Type> arguments, @Nullable ClassRef nullness)
      implements Type {
    /** {@code java.lang.Object}. */
    public static final Declared OBJECT = of(ClassRef.of("java.lang", "Object"));

    /** A class with no type arguments. */
    public static Declared of(ClassRef ref) {
      return new Declared(ref, null, List.of(), null);
    }

    public boolean isRaw() {
      return ref.generic() && outer == null && arguments.isEmpty();
    }

    @Override
    public String text(boolean qualified) {
      String name = qualified ? ref.qualifiedName() : ref.nestedName();
      if (outer != null) {
        name = outer.text(qualified) + "." + ref.simpleName();
      }
      StringJoiner text = new StringJoiner(", ", name + "<", ">").setEmptyValue(name);
      for (Type argument : arguments) {
        text.add(argument.text(qualified));
      }
      return text.toString();
    }

    @Override
    public List<Type> children() {
      if (outer == null) {
        return arguments;
      }
      List<Type> children = new ArrayList<>(outer.children());
      children.addAll(arguments);
      return children;
    }

    @Override
    public Declared substitute(Map<String, Type> replacements) {
      return new Declared(
          ref,
          outer == null ? null : outer.substitute(replacements),
          arguments.stream().map(argument -> argument.substitute(replacements)).toList(),
          nullness);
    }

    @Override
    public Type erased() {
      return of(ref);
    }
  }

  /** An array type. */
  record Array(Type component, @Nullable ClassRef nullness) implements Type {
    public Array(Type component) {
      this(component, null);
    }

    @Override
    public String text(boolean qualified) {
      return component.text(qualified) + "[]";
    }

    @Override
    public List<Type> children() {
      return List.of(component);
    }

    @Override
    public Type substitute(Map<String, Type> arguments) {
      return new Array(component.substitute(arguments), nullness);
    }

    @Override
    public Type erased() {
      return new Array(component.erased());
    }
  }

  /** A type variable. Its bounds are in a {@link TypeParameter}. */
  record Variable(String name, Type erased, @Nullable ClassRef nullness) implements Type {
    @Override
    public String text(boolean qualified) {
      return name;
    }

    @Override
    public Type substitute(Map<String, Type> arguments) {
      return arguments.getOrDefault(name, this);
    }
  }

  /** A wildcard, whose bound is a lower one after {@code super}. */
  record Wildcard(@Nullable Type bound, boolean lower) implements Type {
    @Override
    public String text(boolean qualified) {
      return bound == null ? "?" : (lower ? "? super " : "? extends ") + bound.text(qualified);
    }

    @Override
    public List<Type> children() {
      return bound == null ? List.of() : List.of(bound);
    }

    @Override
    public Type substitute(Map<String, Type> arguments) {
      return bound == null ? this : new Wildcard(bound.substitute(arguments), lower);
    }
  }

  /** A class that the compiler does not know yet. A later round may bring it. */
  record Missing(String name) implements Type {
    @Override
    public String text(boolean qualified) {
      return name;
    }
  }
}
