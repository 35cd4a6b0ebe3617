package weft.teavm;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Gives TeaVM's classes of the JDK the static methods that the runtime uses, if they lack them. */
final class Polyfills {
  private static final Map<String, Class<?>> BY_CLASS =
      Map.of("java.lang.Integer", OfInteger.class, "java.lang.Long", OfLong.class);

  static final class OfInteger {
    private OfInteger() {}

    static long toUnsignedLong(int value) {
      return value & 0xffffffffL;
    }
  }

  static final class OfLong {
    private OfLong() {}

    static long sum(long a, long b) {
      return a + b;
    }
  }

  private Polyfills() {}

  static void addTo(ClassHolder type) {
    Class<?> polyfills = BY_CLASS.get(type.getName());
    if (polyfills == null) {
      return;
    }
    for (Method polyfill : polyfills.getDeclaredMethods()) {
      Class<?>[] signature =
          Arrays.copyOf(polyfill.getParameterTypes(), polyfill.getParameterCount() + 1);
      signature[polyfill.getParameterCount()] = polyfill.getReturnType();
      MethodDescriptor descriptor = new MethodDescriptor(polyfill.getName(), signature);
      if (type.getMethod(descriptor) == null) {
        type.addMethod(delegate(new MethodReference(polyfills.getName(), descriptor)));
      }
    }
  }

  /** A static method that calls another with its own arguments, and returns the result. */
  private static MethodHolder delegate(MethodReference to) {
    Program program = new Program();
    program.createVariable(); // The place of "this", which TeaVM keeps in a static method too.
    Variable[] parameters = new Variable[to.parameterCount()];
    Arrays.setAll(parameters, i -> program.createVariable());
    InvokeInstruction call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setMethod(to);
    call.setArguments(parameters);
    call.setReceiver(program.createVariable());
    ExitInstruction exit = new ExitInstruction();
    exit.setValueToReturn(call.getReceiver());
    BasicBlock body = program.createBasicBlock();
    body.add(call);
    body.add(exit);

    MethodHolder method = new MethodHolder(to.getDescriptor());
    method.setLevel(AccessLevel.PUBLIC);
    method.getModifiers().add(ElementModifier.STATIC);
    method.setProgram(program);
    return method;
  }
}
