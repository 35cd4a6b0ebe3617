package weft.processor.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The type of a future's value or of a scratch object.
 *
 * @param type never a primitive one
 * @param typeParameters the variables that the type depends on
 * @param recipes the ways to make one, best first
 * @param addAll if it is a collection that only one thread at a time may add to, the method that
 *     adds another to it; or else empty
 * @param complete false while a later round may still change what is known of it
 */
public record Payload(
    Type type,
    List<TypeParameter> typeParameters,
    List<Recipe> recipes,
    String addAll,
    boolean complete) {

  /**
   * How to make an empty payload.
   *
   * @param reset what empties a used one, or null if each use needs a new one
   */
  public record Recipe(ClassRef implementation, Member constructor, @Nullable Member reset) {
    public boolean usesDeprecated() {
      return constructor.deprecated() || (reset != null && reset.deprecated());
    }
  }

  /** The best recipe that code in a package can follow, if there is one. */
  public @Nullable Recipe recipe(String packageName) {
    for (Recipe recipe : recipes) {
      Member reset = recipe.reset();
      if (recipe.constructor().isAccessibleFrom(packageName)
          && (reset == null || reset.isAccessibleFrom(packageName))) {
        return recipe;
      }
    }
    return null;
  }

  /** The type and the bounds of its variables. */
  public List<Type> types() {
    List<Type> types = new ArrayList<>();
    types.add(type);
    for (TypeParameter parameter : typeParameters) {
      types.addAll(parameter.bounds());
    }
    return types;
  }

  /** Whether code in a package can name the type. */
  public boolean isAccessibleFrom(String packageName) {
    for (Type mentioned : types()) {
      if (mentioned.inaccessibleFrom(packageName) != null) {
        return false;
      }
    }
    return true;
  }

  /** Equal for payloads that share a future class. */
  public String key() {
    StringBuilder key = new StringBuilder(type.text(true));
    for (TypeParameter parameter : typeParameters) {
      key.append(", ").append(parameter.name());
      for (Type bound : parameter.bounds()) {
        key.append(" extends ").append(bound.text(true));
      }
    }
    return key.toString();
  }

  /** The name of the future class, unless another payload of the package wants it too. */
  public String shortFutureName() {
    return "Future_" + shortName();
  }

  /** The type as part of an identifier: {@code List_Integer}. */
  public String shortName() {
    Type.Primitive primitive = Type.Primitive.unboxing(type);
    return primitive == null ? flatten(type, false) : Names.capitalize(primitive.text(false));
  }

  /** The name of the future class if another payload of the package wants the short one. */
  public String qualifiedFutureName() {
    StringBuilder name = new StringBuilder("Future_").append(flatten(type, true));
    for (TypeParameter parameter : typeParameters) {
      for (Type bound : parameter.bounds()) {
        name.append("_Extends_").append(flatten(bound, true));
      }
    }
    return name.toString();
  }

  private static String flatten(Type type, boolean qualified) {
    if (type instanceof Type.Array array) {
      return "ArrayOf_" + flatten(array.component(), qualified);
    }
    if (type instanceof Type.Wildcard wildcard) {
      Type bound = wildcard.bound();
      return bound == null
          ? "Any"
          : (wildcard.lower() ? "Super_" : "Extends_") + flatten(bound, qualified);
    }
    Type head = type instanceof Type.Declared ? type.erased() : type;
    StringBuilder name = new StringBuilder(head.text(qualified).replace('.', '_'));
    for (Type argument : type.children()) {
      name.append('_').append(flatten(argument, qualified));
    }
    return name.toString();
  }
}
