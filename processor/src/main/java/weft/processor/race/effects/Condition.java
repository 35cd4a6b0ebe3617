package weft.processor.race.effects;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.Frame;
import weft.processor.race.classes.Field;

/**
 * The test that ends a block, as a comparison of two values.
 *
 * @param stackSize how many operands lie below those of the test
 */
record Condition(Value left, Value right, Test test, int stackSize) {
  enum Test {
    JUMP_IF_EQUAL,
    JUMP_IF_UNEQUAL,
    JUMP_IF_NULL,
    JUMP_IF_NOT_NULL,
    /** Less, or greater. */
    ORDER,
    SWITCH;

    boolean isOfNull() {
      return this == JUMP_IF_NULL || this == JUMP_IF_NOT_NULL;
    }
  }

  /**
   * The condition that an instruction starts, if it starts one. Numbers that are no {@code int}s,
   * and {@code equals}, take two instructions: one to compare, and one to jump.
   */
  static @Nullable Condition at(AbstractInsnNode instruction, Frame<Value> before) {
    int opcode = instruction.getOpcode();
    if (opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ACMPNE) {
      return ofTwo(before, test(opcode));
    }
    if (comparesWithZero(opcode)
        || opcode == Opcodes.IFNULL
        || opcode == Opcodes.IFNONNULL
        || opcode == Opcodes.TABLESWITCH
        || opcode == Opcodes.LOOKUPSWITCH) {
      int top = before.getStackSize() - 1;
      Value value = before.getStack(top);
      return new Condition(
          value, Value.PLAIN, test(value.origin.isIndex() ? ofIndex(opcode) : opcode), top);
    }
    AbstractInsnNode next = instruction.getNext();
    if (next == null || !comparesWithZero(next.getOpcode())) {
      return null;
    }
    if (opcode >= Opcodes.LCMP && opcode <= Opcodes.DCMPG) {
      return ofTwo(before, test(next.getOpcode()));
    }
    if (instruction instanceof MethodInsnNode call && isEquals(call)) {
      return ofTwo(
          before, next.getOpcode() == Opcodes.IFNE ? Test.JUMP_IF_EQUAL : Test.JUMP_IF_UNEQUAL);
    }
    return null;
  }

  /** An index is never negative, so {@code i > 0} says what {@code i != 0} does. */
  private static int ofIndex(int opcode) {
    return switch (opcode) {
      case Opcodes.IFLE -> Opcodes.IFEQ;
      case Opcodes.IFGT -> Opcodes.IFNE;
      default -> opcode;
    };
  }

  private static boolean isEquals(MethodInsnNode call) {
    return call.name.equals("equals")
        && (call.owner.equals("java/util/Objects") || call.desc.equals("(Ljava/lang/Object;)Z"));
  }

  private static boolean comparesWithZero(int opcode) {
    return opcode >= Opcodes.IFEQ && opcode <= Opcodes.IFLE;
  }

  private static Condition ofTwo(Frame<Value> before, Test test) {
    int below = before.getStackSize() - 2;
    return new Condition(before.getStack(below), before.getStack(below + 1), test, below);
  }

  private static Test test(int opcode) {
    return switch (opcode) {
      case Opcodes.IFEQ, Opcodes.IF_ICMPEQ, Opcodes.IF_ACMPEQ -> Test.JUMP_IF_EQUAL;
      case Opcodes.IFNE, Opcodes.IF_ICMPNE, Opcodes.IF_ACMPNE -> Test.JUMP_IF_UNEQUAL;
      case Opcodes.IFNULL -> Test.JUMP_IF_NULL;
      case Opcodes.IFNONNULL -> Test.JUMP_IF_NOT_NULL;
      case Opcodes.TABLESWITCH, Opcodes.LOOKUPSWITCH -> Test.SWITCH;
      default -> Test.ORDER;
    };
  }

  /** Whether the two are equal on one of its {@link Sides}. */
  boolean meansEqual(int side) {
    return switch (test) {
      case JUMP_IF_EQUAL, JUMP_IF_NULL -> Sides.jumps(side);
      case JUMP_IF_UNEQUAL, JUMP_IF_NOT_NULL -> !Sides.jumps(side);
      case ORDER -> false;
      // With a case for each batch but the last, the default is for one too.
      case SWITCH -> true;
    };
  }

  boolean has(int anyFlag) {
    return left.origin.has(anyFlag) || right.origin.has(anyFlag);
  }

  /** Whether batches may differ in it, other than in how long they go through their ranges. */
  boolean tellsBatchesApart() {
    return has(Origin.PER_BATCH) && !(left.origin.isIndex() && right.origin.isIndex());
  }

  /** The same test with the operand that differs from batch to batch, or may, on the left. */
  Condition perBatchFirst() {
    int telling = has(Origin.PER_BATCH) ? Origin.PER_BATCH : Origin.UNTRACED;
    return left.origin.has(telling)
        ? this
        : new Condition(/* left= */ right, /* right= */ left, test, stackSize);
  }

  /** Whether the right operand is a literal, a constant of an enum or the like. */
  boolean comparesWithConstant() {
    for (Place place : right.places) {
      Field field = place.field();
      if (field == null || !field.is(Opcodes.ACC_STATIC) || !field.is(Opcodes.ACC_FINAL)) {
        return false;
      }
    }
    return right.origin.flags() == 0 && right.origin.sources().isEmpty();
  }
}
