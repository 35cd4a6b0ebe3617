package weft.processor.race.effects;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A call, as an instruction names it.
 *
 * @param operands the receiver, if there is one, then the arguments
 */
record Call(int opcode, String owner, String name, String descriptor, List<Value> operands) {
  boolean isStatic() {
    return opcode == Opcodes.INVOKESTATIC;
  }

  /** Whether the receiver's class decides which method runs. */
  boolean isVirtual() {
    return opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE;
  }

  Value receiver() {
    return operands.get(0);
  }

  List<Value> arguments() {
    return isStatic() ? operands : operands.subList(1, operands.size());
  }

  Value argument(int index) {
    return arguments().get(index);
  }

  Value lastArgument() {
    return operands.get(operands.size() - 1);
  }

  Type[] argumentTypes() {
    return Type.getArgumentTypes(descriptor);
  }

  Type returnType() {
    return Type.getReturnType(descriptor);
  }

  /** Whether its first argument is an {@code int}, as an index is. */
  boolean startsWithInt() {
    return descriptor.startsWith("(I");
  }
}
