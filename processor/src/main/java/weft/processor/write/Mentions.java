package weft.processor.write;

import java.util.HashSet;
import java.util.Set;
import weft.processor.model.Parameter;
import weft.processor.model.Task;
import weft.processor.model.Type;
import weft.processor.model.TypeParameter;

/** The names of the user's types in a file, which nothing that the file declares may hide. */
final class Mentions {
  private final Set<String> names = new HashSet<>();

  void add(Task task) {
    for (Type type : task.types()) {
      add(type);
    }
    for (TypeParameter variable : task.method().typeParameters()) {
      names.add(variable.name());
    }
    for (Parameter parameter : task.method().parameters()) {
      if (parameter.nullable() != null) {
        names.add(parameter.nullable().annotation().topLevelName());
      }
    }
  }

  void add(Type type) {
    for (Type part : type.parts()) {
      if (part.nullness() != null) {
        names.add(part.nullness().topLevelName());
      }
      if (part instanceof Type.Declared declared) {
        names.add(declared.ref().topLevelName());
        names.add(root(declared.ref().packageName()));
      }
    }
  }

  /** The top-level names, and the first word of each package. */
  Set<String> names() {
    return names;
  }

  /** The names by which a stub's body calls {@code weft.spi.Push}. */
  Set<String> forPush() {
    Set<String> used = new HashSet<>(Set.of("Push"));
    if (names.contains("Push") || names.contains("Plan")) {
      used.add("weft");
    }
    return used;
  }

  static String root(String packageName) {
    int dot = packageName.indexOf('.');
    return dot < 0 ? packageName : packageName.substring(0, dot);
  }
}
