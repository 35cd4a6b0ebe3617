package weft.processor.race.effects;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Cuts a method into basic blocks, and links them. */
final class Blocks {
  /** Instructions that always run together, in the order of the method's code. */
  static final class Block {
    final int index;
    final int firstLine;

    /** With the marks of lines among them. */
    final List<AbstractInsnNode> instructions = new ArrayList<>();

    /** Where it may go on. The first is where a test falls through, or a switch's default. */
    final List<Block> successors = new ArrayList<>();

    final List<Block> handlers = new ArrayList<>();

    /** The local variables that it assigns. */
    final BitSet assigned = new BitSet();

    private Block(int index, int firstLine) {
      this.index = index;
      this.firstLine = firstLine;
    }

    boolean jumpsBack() {
      return successors.stream().anyMatch(next -> next.index <= index);
    }
  }

  private final List<Block> blocks = new ArrayList<>();
  private final Map<LabelNode, Block> byLabel = new HashMap<>();

  private Blocks() {}

  static List<Block> of(MethodNode method) {
    Blocks all = new Blocks();
    all.cut(method);
    all.blocks.forEach(all::link);
    for (TryCatchBlockNode attempt : method.tryCatchBlocks) {
      for (Block block :
          all.blocks.subList(all.at(attempt.start).index, all.at(attempt.end).index)) {
        block.handlers.add(all.at(attempt.handler));
      }
    }
    return all.blocks;
  }

  private void cut(MethodNode method) {
    Set<LabelNode> starts = new HashSet<>();
    for (AbstractInsnNode instruction : method.instructions) {
      starts.addAll(targets(instruction));
    }
    for (TryCatchBlockNode attempt : method.tryCatchBlocks) {
      starts.addAll(List.of(attempt.start, attempt.end, attempt.handler));
    }
    int line = Trace.NO_LINE;
    Block block = newBlock(line);
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof LabelNode label) {
        if (starts.contains(label)) {
          block = block.instructions.isEmpty() ? block : newBlock(line);
          byLabel.put(label, block);
        }
        continue;
      }
      block.instructions.add(instruction);
      int opcode = instruction.getOpcode();
      if (instruction instanceof LineNumberNode mark) {
        line = mark.line;
      } else if (instruction instanceof IincInsnNode increment) {
        block.assigned.set(increment.var);
      } else if (instruction instanceof VarInsnNode variable && opcode >= Opcodes.ISTORE) {
        block.assigned.set(variable.var);
      } else if (leavesMethod(opcode) || !targets(instruction).isEmpty()) {
        block = newBlock(line);
      }
    }
  }

  private Block newBlock(int line) {
    Block block = new Block(blocks.size(), line);
    blocks.add(block);
    return block;
  }

  private void link(Block block) {
    if (block.instructions.isEmpty()) {
      return;
    }
    AbstractInsnNode last = block.instructions.get(block.instructions.size() - 1);
    int opcode = last.getOpcode();
    boolean alwaysJumps =
        opcode == Opcodes.GOTO || opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH;
    if (!alwaysJumps && !leavesMethod(opcode) && block.index + 1 < blocks.size()) {
      block.successors.add(blocks.get(block.index + 1));
    }
    for (LabelNode target : targets(last)) {
      block.successors.add(at(target));
    }
  }

  private Block at(LabelNode label) {
    return Objects.requireNonNull(byLabel.get(label));
  }

  static boolean returns(int opcode) {
    return opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN;
  }

  private static boolean leavesMethod(int opcode) {
    return returns(opcode) || opcode == Opcodes.ATHROW;
  }

  private static List<LabelNode> targets(AbstractInsnNode instruction) {
    if (instruction instanceof JumpInsnNode jump) {
      return List.of(jump.label);
    }
    if (instruction instanceof TableSwitchInsnNode table) {
      return targets(table.dflt, table.labels);
    }
    return instruction instanceof LookupSwitchInsnNode lookup
        ? targets(lookup.dflt, lookup.labels)
        : List.of();
  }

  private static List<LabelNode> targets(LabelNode otherwise, List<LabelNode> cases) {
    List<LabelNode> targets = new ArrayList<>(cases);
    targets.add(0, otherwise);
    return targets;
  }
}
