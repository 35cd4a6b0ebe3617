package weft.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import weft.processor.model.Parameter;
import weft.processor.model.Type;

/** How generated code stores a value in a slot of a push, and gets it back. */
final class Slots {
  private Slots() {}

  /** The method of {@code Push} that stores a receiver or an argument. */
  static String store(Parameter parameter) {
    if (!parameter.isResource()) {
      return "argument";
    }
    return parameter.writesResource() ? "writeResource" : "readResource";
  }

  /**
   * The method that names a slot in errors.
   *
   * @param names a string of all the names, with spaces between them
   */
  static MethodSpec nameMethod(SourceFile file, CodeBlock names) {
    return file.override("slotName")
        .returns(file.javaLang("String"))
        .addParameter(int.class, "slot")
        .addStatement("return $L.split(\" \")[slot]", names)
        .build();
  }

  /** An argument of {@code Push.small}, which takes a reference or a {@code long}. */
  static CodeBlock bits(Type type, String name) {
    return type instanceof Type.Primitive primitive && !carrier(primitive).equals("Long")
        ? CodeBlock.of("$T.bits($L)", Api.PUSH, name)
        : CodeBlock.of("$L", name);
  }

  /**
   * Gets an argument from an {@code Arguments}.
   *
   * @param slot a number, or the name of a variable
   * @param typed whether the expression must have its type without the help of an assignment
   */
  static CodeBlock argument(SourceFile file, String from, Type type, Object slot, boolean typed) {
    if (!(type instanceof Type.Primitive primitive)) {
      return reference(file, from, "reference", type, slot, typed);
    }
    String name = primitive.text(false);
    return switch (primitive) {
      case BYTE, SHORT, CHAR -> CodeBlock.of("($L) $L.intAt($L)", name, from, slot);
      default -> CodeBlock.of("$L.$LAt($L)", from, name, slot);
    };
  }

  /** Gets the payload of a future from a {@code Call}, as {@link #argument} does an argument. */
  static CodeBlock payload(SourceFile file, String from, Type type, int slot, boolean typed) {
    if (!(type instanceof Type.Primitive primitive)) {
      return reference(file, from, "payload", type, slot, typed);
    }
    return CodeBlock.of(
        "$L$L.payloadAs$L($L)", narrowing(primitive), from, carrier(primitive), slot);
  }

  private static CodeBlock reference(
      SourceFile file, String from, String method, Type type, Object slot, boolean typed) {
    return typed
        ? CodeBlock.of("$L.<$T>$L($L)", from, file.type(type), method, slot)
        : CodeBlock.of("$L.$L($L)", from, method, slot);
  }

  /** The primitive type that a future keeps another in, as it is spelled in a method's name. */
  static String carrier(Type.Primitive type) {
    return switch (type) {
      case BOOLEAN -> "Boolean";
      case FLOAT, DOUBLE -> "Double";
      default -> "Long";
    };
  }

  /** The cast from {@link #carrier} to a type, or nothing. */
  static String narrowing(Type.Primitive type) {
    return switch (type) {
      case BOOLEAN, DOUBLE, LONG -> "";
      default -> "(" + type.text(false) + ") ";
    };
  }
}
