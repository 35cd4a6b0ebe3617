package weft.processor.race.effects;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import weft.processor.race.classes.ClassPath;
import weft.processor.race.classes.Field;

/** Finds the narrowest {@link Kind} that is known of an object. */
final class Kinds {
  private final ClassPath classes;
  private final Map<Field, Optional<Kind>> ofFields = new HashMap<>();

  Kinds(ClassPath classes) {
    this.classes = classes;
  }

  /** That of all that its class stores in a field, if they agree, and otherwise its type. */
  @Nullable Kind of(Field field) {
    return ofFields.computeIfAbsent(field, key -> Optional.ofNullable(stored(key))).orElse(null);
  }

  private static @Nullable Kind stored(Field field) {
    Kind declared = Kind.of(field.type());
    if (declared == null) {
      return null;
    }
    Kind agreed = null;
    for (AbstractInsnNode producer : field.producers()) {
      Kind kind = producedBy(producer, declared);
      if (kind instanceof Kind.ThreadSafe) {
        return kind;
      }
      agreed = agreed == null || agreed.equals(kind) ? kind : declared;
    }
    return agreed == null ? declared : agreed;
  }

  private static Kind producedBy(AbstractInsnNode producer, Kind declared) {
    if (producer instanceof MethodInsnNode call) {
      if (JdkNames.makesThreadSafe(call.owner, call.name)) {
        return Kind.ThreadSafe.INSTANCE;
      }
      return call.name.equals("<init>") ? new Kind.Instance(call.owner) : declared;
    }
    Kind.Lambda lambda = producer instanceof InvokeDynamicInsnNode made ? Kind.of(made) : null;
    return lambda != null && lambda.captures() == 0 ? lambda : declared;
  }

  /** The kind of an object that also has a declared one, as after a cast. */
  @Nullable Kind narrow(@Nullable Kind known, @Nullable Kind declared) {
    if (known instanceof Kind.Instance instance && declared instanceof Kind.Instance type) {
      return classes.isSubtype(instance.className(), type.className()) ? known : declared;
    }
    return known == null || (known instanceof Kind.Instance && declared != null) ? declared : known;
  }
}
