package weft.processor.race.rules;

import weft.processor.model.ClassRef;
import weft.processor.model.Method;
import weft.processor.model.Parameter;
import weft.processor.model.Type;

/** Spells the model's classes and methods as a class file does. */
public final class Names {
  private Names() {}

  /** As in {@code game/World$Hud}. */
  public static String internal(ClassRef type) {
    String nested = String.join("$", type.simpleNames());
    return type.packageName().isEmpty()
        ? nested
        : type.packageName().replace('.', '/') + "/" + nested;
  }

  static String descriptor(Method method) {
    StringBuilder descriptor = new StringBuilder("(");
    for (Parameter parameter : method.parameters()) {
      descriptor.append(descriptor(parameter.type()));
    }
    return descriptor.append(')').append(descriptor(method.returnType())).toString();
  }

  private static String descriptor(Type type) {
    Type erased = type.erased();
    if (erased instanceof Type.Array array) {
      return "[" + descriptor(array.component());
    }
    if (erased instanceof Type.Primitive primitive) {
      String initial = primitive.name().substring(0, 1);
      return switch (primitive) {
        case BOOLEAN -> "Z";
        case LONG -> "J";
        default -> initial;
      };
    }
    return "L" + (erased instanceof Type.Declared declared ? internal(declared.ref()) : "") + ";";
  }
}
