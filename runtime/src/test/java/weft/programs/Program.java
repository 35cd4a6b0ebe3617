package weft.programs;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A legal program: what the owner of its frames does, and what each task's body does. */
final class Program {
  static final String PARALLEL = "parallel";
  static final String SERIAL = "serial";
  static final String DEDICATED = "dedicated";
  static final String MANUAL = "manual";

  /** The resources below this number are declared only where push order settles each conflict. */
  static final int ORDERED = 2;

  final List<Op> owner = new ArrayList<>();

  /** In the order of the program's text. */
  final List<Item> items = new ArrayList<>();

  enum Destination {
    CHILD,
    CONTINUATION,
    NEXT_FRAME,
    DETACHED
  }

  enum Verb {
    BEGIN,
    SUBMIT,
    CLOSE,
    CANCEL,
    RUN,
    MAKE,
    AWAIT,
    AWAIT_CHILDREN,
    YIELD,
    RUN_ON,
    SWITCH_TO,
    SET_THREADS,
    DESCRIBE,
    DRAIN
  }

  /** One statement. Two that read the same are still two, so this is no record. */
  static final class Op {
    final Verb verb;
    final Item item;
    final int number;
    final String queue;

    /** The frame that the owner calls. */
    Frame frame;

    Op(Verb verb, Item item, int number, String queue) {
      this.verb = verb;
      this.item = item;
      this.number = number;
      this.queue = queue;
    }

    @Override
    public String toString() {
      return (frame == null ? "" : frame + ".")
          + (verb == Verb.MAKE ? "" : verb + " ")
          + (item == null ? "" : verb == Verb.MAKE || verb == Verb.RUN ? item.declaration() : item)
          + (queue != null ? queue : number != 0 ? number : "");
    }
  }

  /** Anything that can be waited for. */
  abstract static class Item {
    int id;

    /** From the step that made it, and so the same when other steps are dropped. */
    long key;

    Frame frame;

    /** Whether anything waits for it. */
    boolean awaited;

    /** What it waits for, through {@code after} or {@code combine}. */
    final List<Item> after = new ArrayList<>();

    boolean hasPayload() {
      return false;
    }

    String declaration() {
      return this + part("after", after);
    }

    @Override
    public String toString() {
      return getClass().getSimpleName() + id;
    }
  }

  static final class Frame extends Item {
    boolean begun;
    boolean looping;
    boolean detached;
    Frame successor;
  }

  static final class Combine extends Item {}

  static final class When extends Item {
    boolean fails;
    int delayMicros;

    @Override
    boolean hasPayload() {
      return true;
    }

    @Override
    String declaration() {
      return this + (fails ? " fails" : " ends") + " in " + delayMicros + " us";
    }
  }

  static final class Future extends Item {
    /** Writers of every kind, in push order. */
    final List<Task> writers = new ArrayList<>();

    @Override
    boolean hasPayload() {
      return true;
    }
  }

  static final class Task extends Item {
    /** Null if the owner pushes it. */
    Task pusher;

    Destination destination = Destination.CHILD;
    final List<Op> body = new ArrayList<>();
    final List<Item> reads = new ArrayList<>();
    Future writes;
    Future merges;
    Future signals;

    /** Each with whether it is written. */
    final Map<Integer, Boolean> resources = new TreeMap<>();

    String queue;
    boolean returns;
    boolean fiber;
    boolean always;
    boolean fails;
    int busyMicros;
    boolean loop;

    /** Whether it is pushed in a plan, and whether that is with hardly any stack left. */
    boolean planned;

    boolean atEndOfStack;

    int count = 1;
    int batch;

    /** The task that cannot finish before this one, or null. */
    Task parent() {
      return destination == Destination.CHILD ? pusher : null;
    }

    boolean isBelow(Task other) {
      return parent() != null && (parent() == other || parent().isBelow(other));
    }

    boolean survivesCancel() {
      return always || (parent() != null && parent().survivesCancel());
    }

    /** The resource that a holder declares {@code local}. */
    int local() {
      return 100 + id;
    }

    /** The index whose batch runs the statements of a loop's body. */
    int lead() {
      return count / 2;
    }

    @Override
    boolean hasPayload() {
      return returns;
    }

    @Override
    String declaration() {
      return super.declaration()
          + (destination == Destination.CHILD ? "" : " " + destination)
          + part("reads", reads)
          + part("writes", writes)
          + part("merges", merges)
          + part("signals", signals)
          + part("resources", resources.isEmpty() ? null : resources)
          + part("on", queue)
          + (loop ? " loop " + count + " batch " + batch : "")
          + (returns ? " returns" : "")
          + (fiber ? " fiber" : "")
          + (planned ? " planned" : "")
          + (atEndOfStack ? " at the end of the stack" : "")
          + (always ? " always" : "")
          + (fails ? " throws" : "")
          + (busyMicros > 0 ? " takes " + busyMicros + " us" : "");
    }
  }

  List<Task> tasks() {
    return items.stream().filter(Task.class::isInstance).map(Task.class::cast).toList();
  }

  private static String part(String label, Object value) {
    return value == null || value.equals(List.of()) ? "" : " " + label + " " + value;
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    print(owner, "  ", text);
    return text.toString();
  }

  private static void print(List<Op> ops, String indent, StringBuilder text) {
    for (Op op : ops) {
      text.append(indent).append(op).append('\n');
      if (op.verb != Verb.AWAIT && op.item instanceof Task task) {
        print(task.body, indent + "  ", text);
      }
    }
  }
}
