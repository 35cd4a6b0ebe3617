package weft.processor.race.effects;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import weft.processor.race.classes.ClassPath;
import weft.processor.race.classes.Code;
import weft.processor.race.classes.Field;
import weft.processor.race.classes.Jdk;

/** Finds where each call of one method goes, and does there what that code does. */
final class Calls {
  /** These count on any class, so that a lock behind an interface of the user's is one too. */
  private static final Set<String> LOCKING =
      Set.of(
          "lock",
          "lockInterruptibly",
          "tryLock",
          "acquire",
          "acquireUninterruptibly",
          "tryAcquire",
          "writeLockInterruptibly",
          "tryWriteLock");

  private static final Set<String> UNLOCKING =
      Set.of("unlock", "release", "unlockRead", "unlockWrite");

  /** A lambda within so many others is not followed. */
  private static final int MOST_NESTED_LAMBDAS = 3;

  private final Summaries summaries;
  private final ClassPath classes;
  private final Execution execution;
  private final Memory memory;
  private final JdkCalls jdk;
  private int lambdasEntered;

  Calls(Summaries summaries, Execution execution, Memory memory) {
    this.summaries = summaries;
    this.classes = summaries.classes;
    this.execution = execution;
    this.memory = memory;
    this.jdk = new JdkCalls(memory, this);
  }

  /** Gives the call's result. */
  Value call(Call call) {
    int locks = execution.locks;
    Value result = dispatch(call);
    if (LOCKING.contains(call.name()) || JdkNames.takesStampedLock(call)) {
      execution.locks = locks;
      execution.lock();
    } else if (UNLOCKING.contains(call.name())) {
      execution.locks = locks;
      execution.unlock();
    }
    return result;
  }

  private Value dispatch(Call call) {
    Action special = Libraries.actionOf(call.owner(), call.name());
    if (special != null) {
      execution.record(special, Place.UNKNOWN, 0, Value.PLAIN, null);
      return unresolved(call);
    }
    if (call.owner().equals(ClassPath.OBJECT) && call.name().equals("<init>")) {
      return Value.PLAIN;
    }
    Kind kind = call.isVirtual() ? call.receiver().kind : null;
    if (kind instanceof Kind.Lambda lambda && lambda.name().equals(call.name())) {
      return callLambda(lambda, call);
    }
    if (kind instanceof Kind.ThreadSafe && Jdk.has(call.owner())) {
      return jdk.callThreadSafe(call);
    }
    String type =
        kind instanceof Kind.Instance known
                && classes.isSubtype(known.className(), call.owner())
                && (known.className().equals(call.owner()) || !isPrivate(call))
            ? known.className()
            : call.owner();
    if (Libraries.isOffLimits(type, call.name())) {
      return unresolved(call);
    }
    if (type.equals(Libraries.BITS)) {
      return jdk.call(BitSet.class, call);
    }
    Code method = resolve(type, call);
    if (method != null) {
      return method.hasBody() ? follow(method, call) : unresolved(call);
    }
    Class<?> ofJdk =
        type.startsWith("[") ? Object[].class : Jdk.load(classes.unparsedSuperclass(type));
    if (ofJdk == null) {
      return unresolved(call);
    }
    return Jdk.has(type) || ofJdk != Object.class || call.owner().equals(ClassPath.OBJECT)
        ? jdk.call(ofJdk, call)
        : callInherited(type, call);
  }

  /** javac calls a private method as it does a virtual one, but no subclass overrides it. */
  private boolean isPrivate(Call call) {
    Code named = classes.method(call.owner(), call.name(), call.descriptor());
    return named != null && named.is(Opcodes.ACC_PRIVATE);
  }

  private @Nullable Code resolve(String type, Call call) {
    Code method = classes.method(type, call.name(), call.descriptor());
    if (method == null || !method.is(Opcodes.ACC_ABSTRACT)) {
      return method;
    }
    String implementation = Libraries.implementationOf(type);
    if (implementation == null) {
      implementation = classes.module().soleImplementation(type);
    }
    Code implemented =
        implementation == null
            ? null
            : classes.method(implementation, call.name(), call.descriptor());
    return implemented == null ? method : implemented;
  }

  /** A method that a class which is not the JDK's has from one of the JDK's interfaces. */
  private Value callInherited(String type, Call call) {
    if (!call.name().equals("forEach") || !classes.isSubtype(type, "java/lang/Iterable")) {
      return unresolved(call);
    }
    Value iterator =
        callOn(call.receiver(), "java/lang/Iterable", "iterator", "java/util/Iterator");
    jdk.callBack(call, List.of(callOn(iterator, "java/util/Iterator", "next", ClassPath.OBJECT)));
    return Value.PLAIN;
  }

  private Value callOn(Value receiver, String owner, String name, String returned) {
    String descriptor = "()L" + returned + ";";
    return call(new Call(Opcodes.INVOKEINTERFACE, owner, name, descriptor, List.of(receiver)));
  }

  private Value callLambda(Kind.Lambda lambda, Call call) {
    Handle target = lambda.target();
    boolean constructs = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
    List<Value> operands = new ArrayList<>();
    if (constructs) {
      operands.add(memory.allocate(new Kind.Instance(target.getOwner())));
    }
    for (int i = 0; i < lambda.captures(); i++) {
      operands.add(captured(call.receiver(), lambda, i));
    }
    operands.addAll(call.arguments());
    int opcode =
        switch (target.getTag()) {
          case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
          case Opcodes.H_INVOKEVIRTUAL, Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEVIRTUAL;
          default -> Opcodes.INVOKESPECIAL;
        };
    Call inner = new Call(opcode, target.getOwner(), target.getName(), target.getDesc(), operands);
    // A method reference may be to a lambda's own method, and a loop may chain those for ever.
    if (inner.arguments().size() != inner.argumentTypes().length
        || lambdasEntered == MOST_NESTED_LAMBDAS) {
      return unresolved(call);
    }
    lambdasEntered++;
    Value result = call(inner);
    lambdasEntered--;
    return constructs ? operands.get(0) : result;
  }

  private Value captured(Value object, Kind.Lambda lambda, int position) {
    Value value = memory.peek(object, Step.captured(position));
    if (lambda.captured().isEmpty()) {
      return value;
    }
    Argument known = lambda.captured().get(position);
    return value.with(known.flags).withKind(known.kind);
  }

  private Value follow(Code method, Call call) {
    // The receiver is null so far, or comes out of a fresh object that is yet to be filled.
    if (!call.isStatic() && call.receiver().places.isEmpty()) {
      return memory.computeFrom(call.operands());
    }
    List<Argument> arguments = new ArrayList<>();
    for (Type type : method.parameters()) {
      arguments.add(describe(call.operands().get(arguments.size()), type));
    }
    Summary summary = summaries.of(method, arguments);
    if (summary == null) {
      return unresolved(call);
    }
    summaries.spend(summary.effects().size() + summary.heap().objects().size());
    Value result = new CallSite(summaries, execution, memory, call.operands()).apply(summary);
    if (summary.keepsLock()) {
      execution.lock();
    }
    return result;
  }

  /** Leaves out what would only make more summaries that say the same. */
  private Argument describe(Value value, Type declared) {
    Argument all = describe(value, 0);
    boolean saysNoMore =
        all.kind instanceof Kind.Instance known
            && (declared.getSort() != Type.OBJECT
                || declared.getInternalName().equals(known.className())
                || declared.getInternalName().equals(ClassPath.OBJECT));
    return new Argument(
        saysNoMore ? null : all.kind,
        all.flags | (isMode(value) ? Origin.MODE : 0),
        declared.getSort() == Type.BOOLEAN ? value.constant : null);
  }

  /** Which branch such an argument takes is not worked out, so all are in doubt. */
  private static boolean isMode(Value value) {
    Field field = value.places.size() == 1 ? value.places.get(0).field() : null;
    return value.origin.has(Origin.MODE) || (field != null && field.is(Opcodes.ACC_ENUM));
  }

  private Argument describe(Value value, int depth) {
    if (!(value.kind instanceof Kind.Lambda lambda)) {
      return new Argument(value.kind, memory.heap().deepFlags(value) & Origin.UNSHARED, null);
    }
    if (depth == MOST_NESTED_LAMBDAS) {
      return Argument.PLAIN;
    }
    // One by one, since a lambda may well capture both the index and something shared.
    List<Argument> captured = new ArrayList<>();
    for (int i = 0; i < lambda.captures(); i++) {
      captured.add(describe(captured(value, lambda, i), depth + 1));
    }
    Kind known = new Kind.Lambda(lambda.name(), lambda.target(), lambda.captures(), captured);
    return new Argument(known, value.origin.flags() & Origin.UNSHARED, null);
  }

  /** A call that is not followed is taken to write nothing, and to give anything. */
  private Value unresolved(Call call) {
    call.operands().forEach(memory::escape);
    return Value.UNKNOWN.with(memory.flagsFrom(call.operands()));
  }
}
