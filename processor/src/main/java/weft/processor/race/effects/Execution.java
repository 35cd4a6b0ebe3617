package weft.processor.race.effects;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import weft.processor.race.classes.Code;

/** Where the analysis of one method stands, and the effects that it has met there. */
final class Execution {
  /** More than any sane method nests. It ends the analysis of a loop that never unlocks. */
  private static final int MOST_LOCKS = 4;

  final Code method;

  /** The instruction that is being run. */
  AbstractInsnNode instruction;

  int line;

  /** How many locks the method may have taken by now. */
  int locks;

  /** Null while loops are coming to rest, when an effect could be only half known. */
  private @Nullable List<Effect> effects;

  Execution(Code method) {
    this.method = method;
    this.instruction = method.node().instructions.getFirst();
  }

  void lock() {
    locks = Math.min(locks + 1, MOST_LOCKS);
  }

  void unlock() {
    locks = Math.max(locks - 1, 0);
  }

  boolean isLocked() {
    return locks > 0 || method.is(Opcodes.ACC_SYNCHRONIZED);
  }

  /** Returns the list that gets all effects from now on. */
  List<Effect> startRecording() {
    effects = new ArrayList<>();
    return effects;
  }

  void stopRecording() {
    effects = null;
  }

  boolean isRecording() {
    return effects != null;
  }

  /**
   * Notes an effect of the current instruction.
   *
   * @param within how it comes about in the method that is being called, if it does so there
   */
  void record(Action action, Place place, int traits, Value value, @Nullable Trace within) {
    if (effects != null) {
      int locked = isLocked() ? Trait.SYNCHRONIZED.bit : 0;
      effects.add(new Effect(action, place, traits | locked, value, trace(place, within)));
    }
  }

  private Trace trace(Place place, @Nullable Trace within) {
    if (within != null) {
      return new Trace.Call(method, line, within);
    }
    return instruction instanceof MethodInsnNode call
        ? new Trace.KnownCall(method, line, call.owner, call.name)
        : new Trace.Access(method, line, place);
  }
}
