package weft.processor.race.effects;

import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.BaseStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import weft.processor.race.classes.Jdk;

/**
 * Stands in for the JDK's collections, maps, iterators, streams and optionals. Each is an object
 * with elements. A view or an iterator is taken for its collection, unless its elements are others:
 * a map's keys and entries.
 */
final class JdkContainers {
  private static final Set<String> VIEWS =
      JdkNames.words(
          """
          iterator listIterator descendingIterator values subList subSet headSet tailSet
          subMap headMap tailMap descendingSet descendingMap reversed""");

  private static final Set<String> GETTERS =
      JdkNames.words(
          """
          get getFirst getLast peek peekFirst peekLast element first last floor ceiling higher
          lower poll pollFirst pollLast pop remove
          removeFirst removeLast orElseThrow getAsInt""");

  /** These give a new stream or array, of the same elements. */
  private static final Set<String> COPIES = JdkNames.words("stream parallelStream toArray clone");

  /** And these do so for a stream or an optional. */
  private static final Set<String> PASSING_ON =
      JdkNames.words(
          """
          filter sorted peek limit skip distinct takeWhile dropWhile parallel sequential unordered
          boxed findFirst findAny min max iterator stream toList toArray""");

  private final Memory memory;
  private final JdkCalls jdk;

  JdkContainers(Memory memory, JdkCalls jdk) {
    this.memory = memory;
    this.jdk = jdk;
  }

  static boolean covers(Class<?> type) {
    return type == Iterable.class
        || isPipeline(type)
        || Collection.class.isAssignableFrom(type)
        || Map.class.isAssignableFrom(type)
        || Map.Entry.class.isAssignableFrom(type)
        || Iterator.class.isAssignableFrom(type);
  }

  private static boolean isPipeline(Class<?> type) {
    return type == Optional.class || BaseStream.class.isAssignableFrom(type);
  }

  /** The trait of a change to an object that is known only by an interface. */
  static int doubtAbout(Class<?> type) {
    if (!type.isInterface()) {
      return 0;
    }
    return (type == List.class || Iterator.class.isAssignableFrom(type)
            ? Trait.ANY_LIST
            : Trait.ANY_COLLECTION)
        .bit;
  }

  /** The same for an object that a call does not name the class of. */
  static int doubtAbout(Value collection) {
    Class<?> type =
        collection.kind instanceof Kind.Instance known ? Jdk.load(known.className()) : null;
    return doubtAbout(type == null ? Collection.class : type);
  }

  /** Null for a method that is not known. */
  @Nullable Value call(Class<?> type, Call call) {
    if (Map.Entry.class.isAssignableFrom(type)) {
      return callOnEntry(call);
    }
    if (call.name().equals("<init>")) {
      copyInto(call);
      return Value.PLAIN;
    }
    Value result = isPipeline(type) ? callOnPipeline(call) : callOnCollection(type, call);
    return result == null && call.returnType().getSort() == Type.VOID ? Value.PLAIN : result;
  }

  private @Nullable Value callOnEntry(Call call) {
    Value map = memory.peek(call.receiver(), Step.MAP);
    if (call.name().equals("setValue")) {
      memory.access(Action.STORE, map, Step.ELEMENT, call.lastArgument(), Trait.ANY_LIST.bit, null);
    }
    return switch (call.name()) {
      case "getValue" -> memory.load(map, Step.ELEMENT);
      case "getKey" -> memory.peek(map, Step.KEY);
      default -> null;
    };
  }

  /** A new object that leads back to a map. */
  private Value partOf(Value map, Value elements) {
    Value part = memory.allocateWith(elements);
    memory.store(part, Step.MAP, map);
    return part;
  }

  /** A constructor, which copies any collection or map that it is given. */
  private void copyInto(Call call) {
    if (call.descriptor().matches("\\(Ljava/util/\\w*(Collection|Set|Map|Queue);\\)V")) {
      addAll(call.receiver(), call.argument(0));
    }
  }

  private void addAll(Value to, Value from) {
    keep(to, Step.ELEMENT, elementsOf(from));
    keep(to, Step.KEY, memory.peek(from, Step.KEY));
  }

  /** Any element of a container, as a loop over it would read them. */
  Value elementsOf(Value container) {
    memory.load(container, Step.STATE);
    return memory.load(container, Step.ELEMENT).with(Origin.VARIES);
  }

  /** Lets a fresh container remember what is added. For any other, the change is the effect. */
  private void keep(Value container, Step step, Value value) {
    memory.access(Action.ESCAPE, container, step, value, 0, null);
  }

  private @Nullable Value callOnCollection(Class<?> type, Call call) {
    Value collection = call.receiver();
    String name = call.name();
    Action action = JdkNames.onCollection(name);
    if (action == null) {
      memory.load(collection, Step.STATE);
    } else {
      jdk.restructure(action, collection, call, doubtAbout(type));
      if (collection.places.stream().allMatch(Place::isFresh)) {
        Value map = memory.peek(collection, Step.MAP);
        jdk.restructure(action, map, call, doubtAbout(map));
      }
    }
    Value chosen = collection.with(memory.flagsFrom(keyOf(call)));
    if (VIEWS.contains(name)) {
      return collection.with(memory.flagsFrom(call.arguments())).withKind(viewOf(type));
    }
    if (GETTERS.contains(name) && call.returnType().getSort() == Type.OBJECT) {
      return memory.load(chosen, Step.ELEMENT);
    }
    if (COPIES.contains(name)) {
      return call.descriptor().startsWith("([")
          ? Value.UNKNOWN
          : memory.allocateWith(elementsOf(collection));
    }
    boolean isMap = Map.class.isAssignableFrom(type);
    Value keys = memory.peek(collection, Step.KEY).with(Origin.VARIES);
    switch (name) {
      case "next", "previous", "nextInt" -> {
        return elementsOf(collection);
      }
      case "keySet", "navigableKeySet" -> {
        return partOf(collection, keys);
      }
      case "entrySet", "firstEntry", "lastEntry", "floorEntry", "ceilingEntry" -> {
        // One object stands for the set and for each entry in it.
        return partOf(chosen, memory.allocate(null));
      }
      case "getOrDefault" -> {
        return memory.load(chosen, Step.ELEMENT).or(call.lastArgument());
      }
      case "computeIfAbsent" -> {
        keep(collection, Step.ELEMENT, jdk.callBack(call, List.of(call.argument(0))));
        return memory.load(chosen, Step.ELEMENT);
      }
      case "compute", "computeIfPresent", "merge" -> keep(collection, Step.ELEMENT, Value.UNKNOWN);
      case "set", "replace" -> replace(type, chosen, call.lastArgument());
      case "addAll", "putAll" -> addAll(collection, call.lastArgument());
      case "forEach", "forEachRemaining", "removeIf", "sort", "replaceAll" -> {
        Value element = elementsOf(collection);
        Value result = jdk.callBack(call, isMap ? List.of(keys, element) : List.of(element));
        if (name.equals("replaceAll")) {
          replace(type, collection, result);
        }
      }
      default -> {
        if (action == Action.APPEND) {
          keep(collection, Step.ELEMENT, call.lastArgument());
          keep(collection, Step.KEY, isMap ? call.argument(0) : Value.PLAIN);
        }
      }
    }
    return null;
  }

  /** A view is no safer to share than its collection, which an ordinary class stands for here. */
  private static @Nullable Kind viewOf(Class<?> type) {
    return type.isInterface() ? null : new Kind.Instance(JdkUtilities.LIST);
  }

  /** The index or the key that picks an element, if the call has one. */
  private static List<Value> keyOf(Call call) {
    boolean hasKey = call.arguments().size() > (call.name().equals("set") ? 1 : 0);
    return hasKey ? call.arguments().subList(0, 1) : List.of();
  }

  private void replace(Class<?> type, Value collection, Value element) {
    memory.access(Action.STORE, collection, Step.ELEMENT, element, doubtAbout(type), null);
  }

  private @Nullable Value callOnPipeline(Call call) {
    String name = call.name();
    Value element = memory.peek(call.receiver(), Step.ELEMENT);
    if (GETTERS.contains(name) && !PASSING_ON.contains(name)) {
      return element;
    }
    if (name.equals("orElse")) {
      return element.or(call.lastArgument());
    }
    if (name.equals("collect")) {
      // JdkUtilities makes a collector that keeps the elements stand for its collection.
      boolean keepsElements =
          call.lastArgument().kind instanceof Kind.Instance known
              && known.className().equals(JdkUtilities.LIST);
      return keepsElements ? memory.allocateWith(element) : null;
    }
    // A reduction that starts from a value of its own passes that, and not an element, first.
    boolean startsElsewhere = name.equals("reduce") && call.arguments().size() > 1;
    Value result =
        jdk.callBack(call, startsElsewhere ? List.of(Value.UNKNOWN, element) : List.of(element));
    if (PASSING_ON.contains(name)) {
      return memory.allocateWith(element).with(memory.flagsFrom(call.arguments()));
    }
    if (name.startsWith("flatMap")) {
      return memory.allocateWith(memory.peek(result, Step.ELEMENT));
    }
    return name.equals("map") || name.startsWith("mapTo") ? memory.allocateWith(result) : null;
  }
}
