package weft.processor.race.effects;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import weft.processor.race.classes.Code;
import weft.processor.race.effects.Blocks.Block;

/** Runs one method on abstract values until they come to rest, and notes its effects. */
final class MethodAnalysis {
  /** A method whose own instructions take more steps is not followed. */
  private static final int MOST_STEPS = 300_000;

  /** What holds where a block starts. */
  private record Entry(Frame<Value> frame, int locks) {}

  private final Summaries summaries;
  private final Code method;
  private final List<Block> blocks;
  private final Execution execution;
  private final Memory memory;
  private final Instructions instructions;
  private final Guards guards;
  private final Map<Block, Entry> entries = new HashMap<>();
  private final BitSet pending = new BitSet();
  private @Nullable Value result;
  private boolean keepsLock;
  private int steps;

  MethodAnalysis(Summaries summaries, Code method) {
    this.summaries = summaries;
    this.method = method;
    this.blocks = Blocks.of(method.node());
    this.execution = new Execution(method);
    this.memory = new Memory(execution, summaries.kinds);
    this.instructions = new Instructions(summaries, execution, memory);
    this.guards = new Guards(blocks);
  }

  /** Null if the method is too intricate. */
  @Nullable Summary run(List<Argument> arguments) throws AnalyzerException {
    enter(blocks.get(0), firstFrame(arguments), 0);
    boolean loops = blocks.stream().anyMatch(Block::jumpsBack);
    // Most methods are at rest after one pass. In others, a later block may teach something about
    // a variable, a fresh object or a test that an earlier one should have known.
    while (steps <= MOST_STEPS) {
      if (loops) {
        runPending();
      }
      int known = memory.heap().surprises() + guards.version();
      Map<Block, List<Effect>> effects = recordAll();
      if (pending.isEmpty() && known == memory.heap().surprises() + guards.version()) {
        return summarise(effects);
      }
      entries.keySet().forEach(block -> pending.set(block.index));
    }
    return null;
  }

  private void runPending() throws AnalyzerException {
    while (!pending.isEmpty() && steps <= MOST_STEPS) {
      run(blocks.get(pending.nextSetBit(0)));
    }
  }

  private Map<Block, List<Effect>> recordAll() throws AnalyzerException {
    Map<Block, List<Effect>> effects = new LinkedHashMap<>();
    for (Block block : blocks) {
      if (entries.containsKey(block)) {
        effects.put(block, execution.startRecording());
        run(block);
      }
    }
    execution.stopRecording();
    return effects;
  }

  private Frame<Value> firstFrame(List<Argument> arguments) {
    Frame<Value> frame = new Frame<>(method.node().maxLocals, method.node().maxStack);
    for (int slot = 0; slot < frame.getLocals(); slot++) {
      frame.setLocal(slot, Value.PLAIN);
    }
    int slot = 0;
    for (int i = 0; i < arguments.size(); i++) {
      Argument argument = arguments.get(i);
      Type type = method.parameters().get(i);
      Value value =
          Value.at(summaries.parameter(i), argument.kind == null ? Kind.of(type) : argument.kind);
      frame.setLocal(
          slot, value.with(argument.flags).withConstant(argument.constant).sized(type.getSize()));
      slot += type.getSize();
    }
    return frame;
  }

  private Summary summarise(Map<Block, List<Effect>> byBlock) {
    LazyInitialisation.mark(method, guards, byBlock);
    EffectSet effects = new EffectSet(method);
    byBlock.forEach((block, ofBlock) -> addGuarded(block, ofBlock, effects));
    Value returned = result == null ? Value.PLAIN : result;
    List<Effect> all = effects.toList();
    List<Value> leaving = new ArrayList<>(List.of(returned));
    all.forEach(effect -> leaving.add(effect.value));
    return new Summary(all, returned, memory.heap().reachableFrom(leaving), keepsLock);
  }

  private void addGuarded(Block block, List<Effect> ofBlock, EffectSet effects) {
    if (!ofBlock.isEmpty()) {
      int ofElement = guards.traitsOf(block, true);
      int ofOther = guards.traitsOf(block, false);
      for (Effect effect : ofBlock) {
        effects.add(
            effect.with(
                ofElement != ofOther && effect.place().isInElement() ? ofElement : ofOther));
      }
    }
  }

  private void run(Block block) throws AnalyzerException {
    pending.clear(block.index);
    Entry entry = Objects.requireNonNull(entries.get(block));
    Frame<Value> frame = new Frame<>(entry.frame());
    execution.locks = entry.locks();
    execution.line = block.firstLine;
    mayThrow(block, frame);
    Condition condition = null;
    Integer tested = null;
    for (AbstractInsnNode instruction : block.instructions) {
      if (instruction instanceof LineNumberNode mark) {
        execution.line = mark.line;
        continue;
      }
      int opcode = instruction.getOpcode();
      if (condition == null && block.successors.size() > 1) {
        condition = Condition.at(instruction, frame);
      }
      if (opcode == Opcodes.IFEQ || opcode == Opcodes.IFNE) {
        tested = top(frame).constant;
      } else if (Blocks.returns(opcode)) {
        leave(block, frame, opcode);
      }
      execution.instruction = instruction;
      frame.execute(instruction, instructions);
    }
    steps += block.instructions.size();
    summaries.spend(block.instructions.size());
    if (condition != null) {
      guards.note(block, condition);
    }
    mayThrow(block, frame);
    for (Block next : successors(block, tested)) {
      enter(next, guards.leaving(frame, block, next), execution.locks);
    }
  }

  /** A test of a known {@code boolean} goes one way, as in {@code normalise(v, false)}. */
  private List<Block> successors(Block block, @Nullable Integer tested) {
    if (tested == null) {
      return block.successors;
    }
    boolean jumps = (tested == 0) == (execution.instruction.getOpcode() == Opcodes.IFEQ);
    return List.of(block.successors.get(jumps ? 1 : 0));
  }

  private void leave(Block block, Frame<Value> frame, int opcode) {
    if (!execution.isRecording()) {
      return;
    }
    // A lock of the user's own making returns once an atomic has let it through.
    keepsLock |= execution.locks > 0 || (opcode == Opcodes.RETURN && guards.followsSpin(block));
    if (opcode != Opcodes.RETURN) {
      Value returned = top(guards.leaving(frame, block, null));
      if (guards.isSynchronized(block)) {
        returned = returned.with(Origin.ATOMIC);
      }
      result = result == null ? returned : result.or(returned);
    }
  }

  private void mayThrow(Block block, Frame<Value> frame) throws AnalyzerException {
    for (Block handler : block.handlers) {
      Frame<Value> caught = new Frame<>(frame);
      caught.clearStack();
      caught.push(Value.UNKNOWN);
      enter(handler, caught, execution.locks);
    }
  }

  private void enter(Block block, Frame<Value> frame, int locks) throws AnalyzerException {
    Entry entry = entries.get(block);
    if (entry == null) {
      entries.put(block, new Entry(new Frame<>(frame), locks));
      pending.set(block.index);
    } else if (entry.frame().merge(frame, instructions) || locks > entry.locks()) {
      entries.put(block, new Entry(entry.frame(), Math.max(locks, entry.locks())));
      pending.set(block.index);
    }
  }

  private static Value top(Frame<Value> frame) {
    return frame.getStack(frame.getStackSize() - 1);
  }
}
