package weft.processor.race.classes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** What only the whole of the module that is being compiled can tell. It is read at most once. */
public final class OwnModule {
  /** Stands for a lambda among the implementations of an interface. */
  private static final String LAMBDA = "";

  private final ClassSource source;
  private final ClassPath classes;
  private final Map<String, List<String>> implementations = new HashMap<>();
  private final Set<String> staticsSet = new HashSet<>();
  private @Nullable Set<String> names;
  private boolean scanned;

  OwnModule(ClassSource source, ClassPath classes) {
    this.source = source;
    this.classes = classes;
  }

  /** Whether a class is one of the module's. */
  public boolean has(String name) {
    if (names == null) {
      names = new HashSet<>(source.ownClasses());
    }
    return names.contains(name);
  }

  /** The one class that implements an interface or an abstract class of the module, if so it is. */
  public @Nullable String soleImplementation(String type) {
    if (!has(type)) {
      return null;
    }
    scan();
    List<String> found = implementations.getOrDefault(type, List.of());
    return found.size() == 1 && !found.get(0).equals(LAMBDA) ? found.get(0) : null;
  }

  /** Whether any of the module's code stores in a static field. */
  public boolean sets(Field field) {
    scan();
    return staticsSet.contains(field.owner() + "." + field.name());
  }

  private void scan() {
    if (scanned) {
      return;
    }
    scanned = true;
    for (String name : source.ownClasses()) {
      ClassFile file = classes.find(name);
      if (file != null) {
        if (!file.is(Opcodes.ACC_ABSTRACT)) {
          addImplementation(name, name);
        }
        file.methods().forEach(this::scan);
      }
    }
  }

  private void scan(Code method) {
    for (AbstractInsnNode instruction : method.node().instructions) {
      if (instruction instanceof InvokeDynamicInsnNode lambda) {
        addImplementation(Type.getReturnType(lambda.desc).getInternalName(), LAMBDA);
      } else if (instruction instanceof FieldInsnNode store
          && store.getOpcode() == Opcodes.PUTSTATIC) {
        staticsSet.add(store.owner + "." + store.name);
      }
    }
  }

  private void addImplementation(String type, String implementation) {
    for (String ancestor : classes.ancestry(type)) {
      implementations.computeIfAbsent(ancestor, key -> new ArrayList<>()).add(implementation);
    }
  }
}
