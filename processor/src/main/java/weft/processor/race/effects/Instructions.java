package weft.processor.race.effects;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;
import weft.processor.race.classes.Field;

/** What each instruction does to abstract values. ASM moves them through the frame. */
final class Instructions extends Interpreter<Value> implements Opcodes {
  /** Knows the type of each instruction's result, and needs no operands for that. */
  private static final BasicInterpreter TYPES = new BasicInterpreter();

  private final Summaries summaries;
  private final Execution execution;
  private final Memory memory;
  private final Calls calls;

  Instructions(Summaries summaries, Execution execution, Memory memory) {
    super(ASM9);
    this.summaries = summaries;
    this.execution = execution;
    this.memory = memory;
    this.calls = new Calls(summaries, execution, memory);
  }

  private static Value sized(Value value, @Nullable BasicValue type) {
    return type == null ? value : value.sized(type.getSize());
  }

  @Override
  public Value newValue(@Nullable Type type) {
    return Value.PLAIN;
  }

  @Override
  public Value newOperation(AbstractInsnNode instruction) throws AnalyzerException {
    int opcode = instruction.getOpcode();
    Value result = Value.PLAIN;
    if (opcode >= ICONST_M1 && opcode <= ICONST_5) {
      result = Value.PLAIN.withConstant(opcode - ICONST_0);
    } else if (instruction instanceof IntInsnNode literal) {
      result = Value.PLAIN.withConstant(literal.operand);
    } else if (instruction instanceof FieldInsnNode field) {
      result = getField(summaries.statics, field);
    } else if (instruction instanceof TypeInsnNode type) {
      result = memory.allocate(new Kind.Instance(type.desc));
    }
    return sized(result, TYPES.newOperation(instruction));
  }

  @Override
  public Value copyOperation(AbstractInsnNode instruction, Value value) {
    // Or the first turn of a loop would leave behind an element 0 that the others do not have.
    return instruction.getOpcode() == ISTORE ? value.withConstant(null) : value;
  }

  @Override
  public Value unaryOperation(AbstractInsnNode instruction, Value value) throws AnalyzerException {
    return sized(unary(instruction, value), TYPES.unaryOperation(instruction, null));
  }

  private Value unary(AbstractInsnNode instruction, Value value) {
    switch (instruction.getOpcode()) {
      case GETFIELD -> {
        return getField(value, (FieldInsnNode) instruction);
      }
      case CHECKCAST -> {
        Kind cast = Kind.of(Type.getObjectType(((TypeInsnNode) instruction).desc));
        return value.withKind(summaries.kinds.narrow(value.kind, cast));
      }
      case NEWARRAY, ANEWARRAY -> {
        return memory.allocateArray(value, Value.PLAIN);
      }
      case IINC -> {
        return Value.computed(value.asTerm().with(Origin.VARIES));
      }
      case INSTANCEOF, ARRAYLENGTH, INEG, LNEG, FNEG, DNEG, I2B, I2C, I2S -> {
        return Value.computed(value.asTerm().scrambled());
      }
      case PUTSTATIC -> putField(summaries.statics, (FieldInsnNode) instruction, value);
      case MONITORENTER -> execution.lock();
      case MONITOREXIT -> execution.unlock();
      default -> {
        // A conversion, or an instruction with no result.
      }
    }
    return Value.computed(value.asTerm());
  }

  @Override
  public Value binaryOperation(AbstractInsnNode instruction, Value left, Value right)
      throws AnalyzerException {
    return sized(binary(instruction, left, right), TYPES.binaryOperation(instruction, null, null));
  }

  private Value binary(AbstractInsnNode instruction, Value left, Value right) {
    int opcode = instruction.getOpcode();
    if (opcode >= IALOAD && opcode <= SALOAD) {
      return memory.load(indexed(left, right), Step.element(right.constant));
    }
    if (instruction instanceof FieldInsnNode field) {
      putField(left, field, right);
      return Value.PLAIN;
    }
    Origin both = left.asTerm().plus(right.asTerm());
    return Value.computed(
        switch (opcode) {
          case IADD, LADD, FADD, DADD, ISUB, LSUB, FSUB, DSUB, IOR, LOR -> both;
          case IMUL, LMUL, ISHL, LSHL -> both.scaled();
          default -> both.scrambled();
        });
  }

  @Override
  public Value ternaryOperation(
      AbstractInsnNode instruction, Value array, Value index, Value value) {
    memory.store(indexed(array, index), Step.element(index.constant), value);
    return Value.PLAIN;
  }

  private static Value indexed(Value array, Value index) {
    return array.with(Origin.derive(index.origin.flags()));
  }

  @Override
  public Value naryOperation(AbstractInsnNode instruction, List<? extends Value> operands)
      throws AnalyzerException {
    List<Value> values = List.copyOf(operands);
    Value result;
    if (instruction instanceof MethodInsnNode call) {
      result = calls.call(new Call(call.getOpcode(), call.owner, call.name, call.desc, values));
    } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      result = link(dynamic, values);
    } else {
      // An array of arrays, all of which one object stands for.
      result = memory.allocateWith(memory.allocate(null));
    }
    return sized(result, TYPES.naryOperation(instruction, List.of()));
  }

  /** Makes a lambda, joins strings, or does the work of a record or of a switch on types. */
  private Value link(InvokeDynamicInsnNode instruction, List<Value> operands) {
    Kind.Lambda kind = Kind.of(instruction);
    if (kind == null) {
      return memory.computeFrom(operands);
    }
    Value lambda = memory.allocate(kind);
    for (int i = 0; i < operands.size(); i++) {
      memory.store(lambda, Step.captured(i), operands.get(i));
    }
    return lambda;
  }

  private Value getField(Value object, FieldInsnNode instruction) {
    Field field = summaries.classes.field(instruction.owner, instruction.name);
    if (field == null) {
      return Value.UNKNOWN;
    }
    if (Libraries.isIteratorSwitch(field)) {
      return Value.PLAIN.withConstant(summaries.classes.module().sets(field) ? 1 : 0);
    }
    return memory.load(object, Step.of(field));
  }

  private void putField(Value object, FieldInsnNode instruction, Value value) {
    Field field = summaries.classes.field(instruction.owner, instruction.name);
    if (field != null) {
      memory.store(object, Step.of(field), value);
    }
  }

  @Override
  public void returnOperation(AbstractInsnNode instruction, Value value, Value expected) {}

  @Override
  public Value merge(Value one, Value other) {
    return one.or(other);
  }
}
