package weft.processor.race.effects;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import weft.processor.race.classes.Jdk;

/** Stands in for the JDK's static methods. */
final class JdkUtilities {
  /** The kind that is given to a collector which keeps the elements as they are. */
  static final String LIST = Type.getInternalName(ArrayList.class);

  private final Memory memory;
  private final JdkCalls jdk;

  JdkUtilities(Memory memory, JdkCalls jdk) {
    this.memory = memory;
    this.jdk = jdk;
  }

  /** Null for a method that is not known. */
  @Nullable Value call(Class<?> type, Call call) {
    String name = call.name();
    if (type == Arrays.class) {
      return onArrays(call);
    }
    if (type == Collections.class) {
      return onCollections(call);
    }
    if (type == System.class && name.equals("arraycopy")) {
      Value elements = memory.load(between(call.argument(0), call.argument(1)), Step.ELEMENT);
      memory.store(between(call.argument(2), call.argument(3)), Step.ELEMENT, elements);
      return Value.PLAIN;
    }
    if (type == Objects.class && name.equals("requireNonNull")) {
      return call.argument(0);
    }
    if (type == Collectors.class) {
      boolean keeps = name.equals("toList") || name.equals("toSet") || name.equals("toCollection");
      return keeps ? memory.allocate(new Kind.Instance(LIST)) : null;
    }
    if (type == Comparator.class) {
      // Whoever makes a comparator has it call its key's function, on something.
      jdk.callBack(call, List.of(Value.UNKNOWN));
      return null;
    }
    if (type == Math.class && (name.equals("min") || name.equals("max"))) {
      return Value.computed(call.argument(0).asTerm().plus(call.argument(1).asTerm()));
    }
    return JdkContainers.covers(type) ? newContainer(call) : null;
  }

  /** An array, of which only the part from or to some indices is meant. */
  private Value between(Value array, Value... indices) {
    return array.with(memory.flagsFrom(List.of(indices)));
  }

  private @Nullable Value onArrays(Call call) {
    if (call.arguments().isEmpty()) {
      return null;
    }
    boolean ranged = call.descriptor().matches("\\(\\[+(L[^;]+;|\\w)II.*");
    Value array =
        ranged ? between(call.argument(0), call.argument(1), call.argument(2)) : call.argument(0);
    switch (call.name()) {
      case "asList" -> {
        return array.withKind(new Kind.Instance(LIST));
      }
      case "copyOf", "copyOfRange" -> {
        return memory.allocateArray(call.argument(1), memory.load(array, Step.ELEMENT));
      }
      case "stream" -> {
        return memory.allocateWith(memory.load(array, Step.ELEMENT).with(Origin.VARIES));
      }
      case "fill" -> memory.store(array, Step.ELEMENT, call.lastArgument());
      case "setAll", "parallelSetAll" ->
          memory.store(array, Step.ELEMENT, jdk.callBack(call, List.of(Value.PLAIN)));
      case "sort", "parallelSort" -> {
        Value element = memory.load(array, Step.ELEMENT);
        jdk.callBack(call, List.of(element));
        memory.access(Action.STORE, array, Step.ELEMENT, element, Trait.UPDATES.bit, null);
      }
      default -> {
        return memory.computeFrom(List.of(memory.load(array, Step.ELEMENT), call.lastArgument()));
      }
    }
    return Value.PLAIN;
  }

  private @Nullable Value onCollections(Call call) {
    String name = call.name();
    if (JdkNames.makesThreadSafe(call.owner(), name)) {
      return Value.UNKNOWN.withKind(Kind.ThreadSafe.INSTANCE);
    }
    if (call.arguments().isEmpty() || call.argument(0).kind instanceof Kind.ThreadSafe) {
      return null;
    }
    Value collection = call.argument(0);
    if (name.startsWith("unmodifiable")) {
      return collection;
    }
    Class<?> type =
        collection.kind instanceof Kind.Instance known ? Jdk.load(known.className()) : List.class;
    if (type == null || JdkNames.isThreadSafe(type)) {
      return null;
    }
    int doubt = JdkContainers.doubtAbout(type);
    switch (name) {
      case "min", "max" -> {
        return memory.load(collection, Step.ELEMENT).with(memory.flagsFrom(call.arguments()));
      }
      case "sort", "shuffle", "reverse", "rotate", "fill", "copy", "replaceAll" ->
          jdk.restructure(Action.CHANGE, collection, call, doubt);
      case "addAll" -> {
        jdk.restructure(Action.APPEND, collection, call, doubt);
        Value elements = memory.load(call.argument(1), Step.ELEMENT);
        memory.access(Action.ESCAPE, collection, Step.ELEMENT, elements, 0, null);
      }
      case "swap" -> {
        Value pair = between(collection, call.argument(1), call.argument(2));
        Value element = memory.load(pair, Step.ELEMENT);
        memory.access(Action.STORE, pair, Step.ELEMENT, element, doubt | Trait.UPDATES.bit, null);
      }
      default -> {
        // It only reads.
      }
    }
    return null;
  }

  /** As {@code List.of}, {@code Optional.ofNullable} or {@code IntStream.range} make one. */
  private @Nullable Value newContainer(Call call) {
    String name = call.name();
    if (name.startsWith("range")) {
      Origin bounds = call.argument(0).asTerm().plus(call.argument(1).asTerm());
      return memory.allocateWith(Value.computed(bounds.with(Origin.VARIES)));
    }
    boolean copies = name.equals("copyOf") || call.descriptor().startsWith("([");
    if (call.owner().endsWith("Map")
        || !(copies || name.equals("of") || name.equals("ofNullable"))) {
      return null;
    }
    Value elements = Value.PLAIN;
    for (Value argument : call.arguments()) {
      elements = elements.or(copies ? memory.load(argument, Step.ELEMENT) : argument);
    }
    return memory.allocateWith(elements);
  }
}
