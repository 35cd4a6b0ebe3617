package weft.teavm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Sends the runtime's calls of some classes to stand-ins. A stand-in is a static method with the
 * name and the parameters of the original, after its receiver if it has one. A method with no
 * stand-in is called as before.
 */
final class StandIns {
  private static final Map<String, Class<?>> BY_ORIGINAL =
      Map.of(
          "java.lang.Thread", BrowserThreads.class,
          "java.lang.Runtime", BrowserPlatform.class,
          "java.util.concurrent.locks.LockSupport", BrowserThreads.class,
          "weft.internal.trace.OptionalModules", BrowserPlatform.class,
          "weft.internal.util.Platform", BrowserPlatform.class);

  private StandIns() {}

  static void redirectCalls(Program program, ClassHierarchy classes) {
    for (BasicBlock block : program.getBasicBlocks()) {
      for (Instruction instruction : block) {
        if (instruction instanceof InvokeInstruction call) {
          redirect(call, classes);
        }
      }
    }
  }

  private static void redirect(InvokeInstruction call, ClassHierarchy classes) {
    MethodReference original = call.getMethod();
    Class<?> standIns = BY_ORIGINAL.get(original.getClassName());
    if (standIns == null) {
      return;
    }
    List<ValueType> signature = new ArrayList<>(List.of(original.getSignature()));
    List<Variable> arguments = new ArrayList<>(call.getArguments());
    if (call.getInstance() != null) {
      signature.add(0, ValueType.object(original.getClassName()));
      arguments.add(0, call.getInstance());
    }
    MethodReference standIn =
        new MethodReference(
            standIns.getName(), original.getName(), signature.toArray(ValueType[]::new));
    if (classes.resolve(standIn) == null) {
      return;
    }
    call.setType(InvocationType.SPECIAL);
    call.setInstance(null);
    call.setMethod(standIn);
    call.setArguments(arguments.toArray(Variable[]::new));
  }
}
