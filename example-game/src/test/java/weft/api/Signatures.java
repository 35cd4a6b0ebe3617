package weft.api;

import static java.util.stream.Collectors.joining;

import java.lang.annotation.Retention;
import java.lang.annotation.Target;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What other packages see of a class, as text that is the same on every JDK. */
final class Signatures {
  private static final int SHOWN =
      Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC | Modifier.FINAL | Modifier.ABSTRACT;

  private Signatures() {}

  static boolean isVisible(Class<?> type) {
    return isVisible(type.getModifiers())
        && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  static String of(Class<?> type) {
    return header(type)
        + "\n"
        + Stream.<Member[]>of(
                type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
            .flatMap(Arrays::stream)
            .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
            .map(
                member ->
                    "  "
                        + Modifier.toString(member.getModifiers() & SHOWN)
                        + " "
                        + (member instanceof Field field
                            ? field(field)
                            : executable((Executable) member))
                        + "\n")
            .sorted()
            .collect(joining());
  }

  private static String header(Class<?> type) {
    int implied = type.isInterface() ? Modifier.ABSTRACT | Modifier.STATIC : 0;
    String kind =
        type.isAnnotation()
            ? "@interface"
            : type.isInterface()
                ? "interface"
                : type.isEnum() ? "enum" : type.isRecord() ? "record" : "class";
    String header =
        Modifier.toString(type.getModifiers() & SHOWN & ~implied)
            + (type.isSealed() ? " sealed " : " ")
            + kind
            + " "
            + type.getName()
            + variables(type.getTypeParameters());
    if (type.isAnnotation()) {
      Target target = type.getAnnotation(Target.class);
      Retention retention = type.getAnnotation(Retention.class);
      return header
          + (target == null ? "" : " on " + Arrays.toString(target.value()))
          + " kept in "
          + (retention == null ? "CLASS" : retention.value());
    }
    Type parent = type.getGenericSuperclass();
    return header
        + (parent == null || parent == Object.class ? "" : " extends " + parent.getTypeName())
        + clause(
            type.isInterface() ? " extends " : " implements ", ", ", type.getGenericInterfaces());
  }

  private static String field(Field field) {
    String text = field.getGenericType().getTypeName() + " " + field.getName();
    boolean constant =
        Modifier.isStatic(field.getModifiers())
            && (field.getType().isPrimitive() || field.getType() == String.class);
    try {
      return constant && field.trySetAccessible() ? text + " = " + value(field.get(null)) : text;
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }

  private static String executable(Executable executable) {
    String variables = variables(executable.getTypeParameters());
    String parameters = clause("", ", ", executable.getGenericParameterTypes());
    String rest =
        "("
            + (executable.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters)
            + ")"
            + clause(" throws ", ", ", executable.getGenericExceptionTypes());
    String start = variables.isEmpty() ? "" : variables + " ";
    if (!(executable instanceof Method method)) {
      return start + "new" + rest;
    }
    Object preset = method.getDefaultValue();
    return start
        + method.getGenericReturnType().getTypeName()
        + " "
        + method.getName()
        + rest
        + (preset == null ? "" : " default " + value(preset));
  }

  private static String variables(TypeVariable<?>[] variables) {
    return variables.length == 0
        ? ""
        : Arrays.stream(variables)
            .map(
                variable ->
                    variable.getName()
                        + (List.of(variable.getBounds()).equals(List.of(Object.class))
                            ? ""
                            : clause(" extends ", " & ", variable.getBounds())))
            .collect(joining(", ", "<", ">"));
  }

  private static String clause(String start, String separator, Type[] types) {
    return types.length == 0
        ? ""
        : Arrays.stream(types).map(Type::getTypeName).collect(joining(separator, start, ""));
  }

  private static String value(Object value) {
    return value instanceof String
        ? "\"" + value + "\""
        : value instanceof Object[] array ? Arrays.toString(array) : String.valueOf(value);
  }
}
