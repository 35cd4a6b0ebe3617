package weft.processor.parse;

import java.util.List;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import weft.processor.model.Type;

/** Asks the compiler whether one type is a subtype of another. Good for one round. */
public final class Subtypes {
  private final Types types;
  private final Classes classes;

  public Subtypes(Types types, Classes classes) {
    this.types = types;
    this.classes = classes;
  }

  /** False also if either type has a variable or an unresolved class in it. */
  public boolean isSubtype(Type type, Type of) {
    return isClosed(type) && isClosed(of) && types.isSubtype(mirror(type), mirror(of));
  }

  private static boolean isClosed(Type type) {
    return type.parts().stream()
        .noneMatch(part -> part instanceof Type.Variable || part instanceof Type.Missing);
  }

  /** The type as the compiler has it. It must have no variable or unresolved class in it. */
  TypeMirror mirror(Type type) {
    if (type instanceof Type.Declared declared) {
      TypeElement element = classes.require(declared.ref());
      TypeMirror[] arguments = mirrors(declared.arguments());
      return declared.outer() == null
          ? types.getDeclaredType(element, arguments)
          : types.getDeclaredType((DeclaredType) mirror(declared.outer()), element, arguments);
    }
    if (type instanceof Type.Array array) {
      return types.getArrayType(mirror(array.component()));
    }
    if (type instanceof Type.Wildcard wildcard) {
      TypeMirror bound = wildcard.bound() == null ? null : mirror(wildcard.bound());
      return wildcard.lower()
          ? types.getWildcardType(null, bound)
          : types.getWildcardType(bound, null);
    }
    return types.getPrimitiveType(TypeKind.valueOf(((Type.Primitive) type).name()));
  }

  private TypeMirror[] mirrors(List<Type> all) {
    return all.stream().map(this::mirror).toArray(TypeMirror[]::new);
  }
}
