package weft.processor.race.effects;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** What is known of an object's class, which decides where a call on it goes. */
sealed interface Kind {
  /** A class, or one below it. */
  record Instance(String className) implements Kind {
    // By hand, as the generated ones are slow in a compiler that has only just started.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Instance instance && className.equals(instance.className);
    }

    @Override
    public int hashCode() {
      return className.hashCode();
    }
  }

  /**
   * A lambda or a method reference.
   *
   * @param name the method of the interface that it implements
   * @param captures how many values it captures, which the target takes first
   * @param captured what a caller knew of those; none in the method that makes the lambda
   */
  record Lambda(String name, Handle target, int captures, List<Argument> captured)
      implements Kind {}

  /** A concurrent or a synchronized collection, whatever interface it is seen through. */
  enum ThreadSafe implements Kind {
    INSTANCE
  }

  /** What a declared type says, which for an array or a primitive is nothing. */
  static @Nullable Kind of(Type type) {
    return type.getSort() == Type.OBJECT ? new Instance(type.getInternalName()) : null;
  }

  /** The lambda that an instruction makes, if it makes one. */
  static @Nullable Lambda of(InvokeDynamicInsnNode instruction) {
    return instruction.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
            && instruction.bsmArgs[1] instanceof Handle target
        ? new Lambda(instruction.name, target, Type.getArgumentCount(instruction.desc), List.of())
        : null;
  }
}
