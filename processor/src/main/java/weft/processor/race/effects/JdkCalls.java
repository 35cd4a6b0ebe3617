package weft.processor.race.effects;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import weft.processor.race.classes.Jdk;

/** Stands in for the JDK's code. A method that is not known here is taken to write nothing. */
final class JdkCalls {
  private final Memory memory;
  private final Calls calls;
  private final JdkContainers containers;
  private final JdkUtilities utilities;

  JdkCalls(Memory memory, Calls calls) {
    this.memory = memory;
    this.calls = calls;
    this.containers = new JdkContainers(memory, this);
    this.utilities = new JdkUtilities(memory, this);
  }

  /** Gives the result of a call of a class's method, or on an object of that class. */
  Value call(Class<?> type, Call call) {
    if (JdkNames.isThreadSafe(type)) {
      return callThreadSafe(call);
    }
    if (JdkNames.isPerThread(type)) {
      return Value.UNKNOWN;
    }
    Value result = call.isStatic() ? utilities.call(type, call) : callOnObject(type, call);
    return result == null ? callUnknown(call) : result;
  }

  Value callThreadSafe(Call call) {
    // A reset() that clears such an object has touched it.
    call.operands().forEach(memory::escape);
    return Value.UNKNOWN.with(Origin.ATOMIC);
  }

  private @Nullable Value callOnObject(Class<?> type, Call call) {
    if (type.isArray()) {
      return call.name().equals("clone")
          ? memory.allocateWith(memory.load(call.receiver(), Step.ELEMENT))
          : null;
    }
    if (JdkContainers.covers(type)) {
      return containers.call(type, call);
    }
    if (!JdkNames.isMutable(type)) {
      return null;
    }
    Value object = call.receiver();
    if (Buffer.class.isAssignableFrom(type)) {
      Value result = callOnBuffer(call);
      if (result != null) {
        return result;
      }
    }
    Action action = JdkNames.onOther(type, call.name());
    if (action == null) {
      memory.load(object, Step.STATE);
      return null;
    }
    restructure(action, object, call, 0);
    // Such a method gives its receiver, for a chain of calls, or else nothing that can change.
    return call.returnType().getSort() == Type.OBJECT && !isImmutable(call.returnType())
        ? object
        : Value.UNKNOWN;
  }

  /** A get or a put with an index is like that of an array. With none, it moves the position. */
  private @Nullable Value callOnBuffer(Call call) {
    Value buffer = call.receiver();
    String name = call.name();
    boolean puts = name.startsWith("put");
    if ((name.equals("position") || name.equals("limit")) && call.startsWithInt()) {
      restructure(Action.CHANGE, buffer, call, 0);
      return buffer;
    }
    if (!puts && (!name.startsWith("get") || name.equals("getClass"))) {
      return null;
    }
    if (call.startsWithInt() && call.arguments().size() > (puts ? 1 : 0)) {
      buffer = buffer.with(memory.flagsFrom(List.of(call.argument(0))));
    } else {
      restructure(Action.CHANGE, buffer, call, 0);
    }
    if (puts) {
      memory.store(buffer, Step.ELEMENT, memory.computeFrom(call.arguments()));
    }
    return call.returnType().getSort() == Type.OBJECT
        ? call.receiver()
        : memory.load(buffer, Step.ELEMENT);
  }

  /** Changes what an object keeps for itself, by the arguments of a call. */
  void restructure(Action action, Value object, Call call, int traits) {
    Value change = Value.computed(Origin.of(memory.flagsFrom(call.arguments())));
    memory.access(action, object, Step.STATE, change, traits, null);
  }

  private Value callUnknown(Call call) {
    Type returned = call.returnType();
    Value computed = memory.computeFrom(call.operands());
    if (returned.getSort() == Type.VOID) {
      // It may fill a fresh object, as a constructor does, with what the other operands give.
      for (Value operand : call.operands()) {
        memory.access(Action.ESCAPE, operand, Step.STATE, computed, 0, null);
      }
    }
    return returned.getSort() < Type.ARRAY || isImmutable(returned)
        ? computed
        : Value.UNKNOWN.with(computed.origin.flags());
  }

  private static boolean isImmutable(Type type) {
    Class<?> loaded = Jdk.load(type.getInternalName());
    return loaded != null
        && (loaded == String.class
            || loaded == Boolean.class
            || loaded == Character.class
            || (loaded.getSuperclass() == Number.class
                && loaded.getPackageName().equals("java.lang")));
  }

  /**
   * Calls each lambda among the arguments of a call, and gives the result of the last.
   *
   * @param values its arguments; the last is repeated if it takes more
   */
  Value callBack(Call call, List<Value> values) {
    Value result = Value.UNKNOWN;
    Type[] types = call.argumentTypes();
    for (int i = 0; i < types.length; i++) {
      Method method = functionOf(types[i]);
      if (method != null) {
        List<Value> operands = new ArrayList<>(List.of(call.argument(i)));
        for (int n = 0; n < method.getParameterCount(); n++) {
          operands.add(values.get(Math.min(n, values.size() - 1)));
        }
        String owner = types[i].getInternalName();
        String descriptor = Type.getMethodDescriptor(method);
        result =
            calls.call(
                new Call(Opcodes.INVOKEINTERFACE, owner, method.getName(), descriptor, operands));
      }
    }
    return result;
  }

  /** The one method of a functional interface. */
  private static @Nullable Method functionOf(Type type) {
    Class<?> loaded = type.getSort() == Type.OBJECT ? Jdk.load(type.getInternalName()) : null;
    if (loaded != null && loaded.isAnnotationPresent(FunctionalInterface.class)) {
      for (Method method : loaded.getMethods()) {
        // Comparator declares equals again.
        if (Modifier.isAbstract(method.getModifiers()) && !method.getName().equals("equals")) {
          return method;
        }
      }
    }
    return null;
  }
}
