package weft.programs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import weft.Queues;
import weft.programs.Program.Combine;
import weft.programs.Program.Destination;
import weft.programs.Program.Frame;
import weft.programs.Program.Future;
import weft.programs.Program.Item;
import weft.programs.Program.Op;
import weft.programs.Program.Task;
import weft.programs.Program.Verb;
import weft.programs.Program.When;
import weft.programs.Script.Kind;
import weft.programs.Script.Step;
import weft.programs.Script.Trait;

/**
 * Turns a script into a program that breaks no rule. Each wait is for something earlier in the
 * text, so there is no cycle either: any refusal or hang is the runtime's fault.
 */
final class Planner {
  private static final List<String> UNBOUND =
      List.of(Queues.WORK, Queues.BACKGROUND, Program.PARALLEL, Program.SERIAL);
  private static final List<String> BOUND = List.of(Queues.MAIN, Program.DEDICATED, Program.MANUAL);
  private static final int SHARED_RESOURCES = 5;

  /** Long enough for a search for cycles to begin, which must then find none. */
  private static final int STALL_MICROS = 170_000;

  private final Program program = new Program();
  private final boolean hasCancel;
  private final boolean plans;

  /** The owner, then the bodies that the next step may go into. */
  private final List<Body> nest = new ArrayList<>(List.of(new Body(null)));

  private final List<Frame> unclosed = new ArrayList<>();
  private final List<Frame> unsubmitted = new ArrayList<>();
  private SplittableRandom random;
  private Set<Trait> traits;
  private long key;

  /** What the rules allow in one body, or to the owner. */
  private static final class Body {
    final Task task;
    final List<Item> usable = new ArrayList<>();
    final List<Future> unsealed = new ArrayList<>();
    final List<Item> startedAfter = new ArrayList<>();
    final List<Item> continuations = new ArrayList<>();

    /** What may be declared below the nearest holder, or null if there is none. */
    Map<Integer, Boolean> held;

    Body(Task task) {
      this.task = task;
    }
  }

  private Planner(Script script) {
    plans = script.plans();
    hasCancel = script.steps().stream().anyMatch(step -> step.kind() == Kind.CANCEL);
  }

  static Program plan(Script script) {
    Planner planner = new Planner(script);
    script.steps().forEach(step -> planner.add(step, script.theme()));
    while (!planner.unclosed.isEmpty()) {
      planner.close(planner.unclosed.get(0));
    }
    return planner.program;
  }

  private void add(Step step, Set<Trait> theme) {
    random = new SplittableRandom(step.pick());
    key = random.nextLong();
    traits = EnumSet.noneOf(Trait.class);
    traits.addAll(step.traits());
    for (Trait trait : Trait.values()) {
      if (random.nextBoolean() && theme.contains(trait)) {
        traits.add(trait);
      }
    }
    int depth = step.kind() == Kind.FRAME ? 0 : Math.min(step.depth(), nest.size() - 1);
    while (step.kind() == Kind.WAIT && depth > 0 && !nest.get(depth).task.fiber) {
      depth--;
    }
    if (step.kind() == Kind.WAIT && depth == 0 && step.depth() > 0) {
      return;
    }
    nest.subList(depth + 1, nest.size()).clear();
    Body body = nest.get(depth);
    if (depth == 0 && unsubmitted.isEmpty()) {
      begin();
    }
    Frame frame = depth == 0 ? choose(unsubmitted) : body.task.frame;
    switch (step.kind()) {
      case PUSH -> push(body, frame);
      case FUTURE -> make(body, frame, new Future());
      case COMBINE -> combine(body, frame);
      case WHEN -> when(body, frame);
      case WAIT -> pause(body, frame);
      case FRAME -> turnFrames();
      case CANCEL -> cancel(body, frame);
      case THREADS -> emit(body, null, new Op(Verb.SET_THREADS, null, random.nextInt(1, 5), null));
      case DESCRIBE -> emit(body, null, op(Verb.DESCRIBE, null));
      case DRAIN -> drain(body);
    }
  }

  /** Not on the dedicated thread, where {@link Stage} expects the tasks of its own queue alone. */
  private void drain(Body body) {
    if (body.task == null || !Program.DEDICATED.equals(body.task.queue)) {
      emit(body, null, op(Verb.DRAIN, null));
    }
  }

  private void turnFrames() {
    Body owner = nest.get(0);
    switch (random.nextInt(6)) {
      case 0, 1 -> begin();
      case 2, 3 -> {
        Frame frame = choose(unsubmitted);
        unsubmitted.remove(frame);
        emit(owner, frame, op(Verb.SUBMIT, null));
        owner.usable.add(frame);
      }
      case 4 -> close(choose(unclosed));
      default -> {
        Task first = register(new Task(), newFrame());
        first.frame.looping = true;
        emit(owner, null, op(Verb.RUN, first));
        nest.add(new Body(first));
      }
    }
  }

  private void begin() {
    Frame frame = newFrame();
    frame.begun = true;
    unclosed.add(frame);
    unsubmitted.add(frame);
    emit(nest.get(0), frame, op(Verb.BEGIN, null));
  }

  private void close(Frame frame) {
    unclosed.remove(frame);
    unsubmitted.remove(frame);
    nest.get(0).usable.removeIf(item -> item.frame == frame);
    emit(nest.get(0), frame, op(Verb.CLOSE, null));
  }

  private void cancel(Body body, Frame frame) {
    if (frame.begun) {
      emit(body, body.task == null ? choose(unclosed) : frame, op(Verb.CANCEL, null));
    }
  }

  private void make(Body body, Frame frame, Item item) {
    emit(body, body.task == null ? frame : null, op(Verb.MAKE, register(item, frame)));
    body.usable.add(item);
    if (item instanceof Future future) {
      body.unsealed.add(future);
    }
  }

  private void combine(Body body, Frame frame) {
    Combine combine = new Combine();
    use(body, body.usable, random.nextInt(1, 7), combine.after);
    make(body, frame, combine);
  }

  private void when(Body body, Frame frame) {
    When when = new When();
    when.fails = traits.contains(Trait.THROW);
    when.delayMicros = random.nextInt(2000) == 0 ? STALL_MICROS : 200 * random.nextInt(3);
    make(body, frame, when);
  }

  private void pause(Body body, Frame frame) {
    int choice = body.task == null ? 0 : random.nextInt(8);
    List<Item> awaited = new ArrayList<>();
    use(body, body.usable, choice < 3 ? 1 : 0, awaited);
    if (!awaited.isEmpty()) {
      emit(body, body.task == null ? frame : null, op(Verb.AWAIT, awaited.get(0)));
    } else if (body.task != null) {
      emit(
          body,
          null,
          switch (choice) {
            case 3, 4 -> new Op(Verb.AWAIT_CHILDREN, null, random.nextInt(3) / 2, null);
            case 5 -> op(Verb.YIELD, null);
            case 6 -> new Op(Verb.SWITCH_TO, null, 0, one(UNBOUND));
            default -> new Op(Verb.RUN_ON, null, 0, anyQueue());
          });
    }
  }

  private void push(Body body, Frame frame) {
    Task task = new Task();
    task.pusher = body.task;
    task.destination = destination(body, frame);
    shape(task);
    if (task.destination == Destination.CHILD) {
      task.writes = written(Trait.WRITE, body, frame, task);
      task.merges = written(Trait.MERGE, body, frame, task);
      task.signals = written(Trait.SIGNAL, body, frame, task);
    }
    List<Item> choice = new ArrayList<>(body.usable);
    choice.removeIf(item -> item instanceof Future future && future.writers.contains(task));
    if (task.destination == Destination.CONTINUATION) {
      choice.addAll(body.continuations);
    }
    use(body, choice, amount(Trait.AFTER, 1, 2) + amount(Trait.AFTER_MANY, 2, 6), task.after);
    choice.removeIf(item -> !item.hasPayload());
    use(body, choice, amount(Trait.READ, 1, 2), task.reads);
    declare(body, task);
    register(task, frameOf(task, frame));
    emit(body, body.task == null ? frame : null, op(Verb.MAKE, task));
    task.planned = plans && task.destination == Destination.CHILD && !task.returns;
    // Only on the owner's thread, whose stack is small: on a large one each overflow is slow.
    task.atEndOfStack = body.task == null && !task.planned && random.nextInt(100) == 0;
    if (!traits.contains(Trait.LEAF)) {
      nest.add(enter(body, task));
    }
    if (task.destination == Destination.CONTINUATION) {
      body.continuations.add(task);
    } else if (task.destination == Destination.CHILD
        || (task.destination == Destination.DETACHED && body.held == null)) {
      body.usable.add(task);
    }
  }

  private Destination destination(Body body, Frame frame) {
    if (frame.looping && (traits.contains(Trait.ELSEWHERE) || random.nextInt(5) == 0)) {
      return random.nextInt(4) == 0 ? Destination.DETACHED : Destination.NEXT_FRAME;
    }
    if (traits.contains(Trait.CONTINUATION) && body.task != null) {
      return Destination.CONTINUATION;
    }
    return traits.contains(Trait.ELSEWHERE) ? Destination.DETACHED : Destination.CHILD;
  }

  private Frame frameOf(Task task, Frame pushers) {
    if (task.destination == Destination.DETACHED) {
      Frame frame = newFrame();
      frame.detached = true;
      return frame;
    }
    if (task.destination == Destination.NEXT_FRAME && pushers.successor == null) {
      pushers.successor = newFrame();
      pushers.successor.looping = true;
    }
    return task.destination == Destination.NEXT_FRAME ? pushers.successor : pushers;
  }

  private void shape(Task task) {
    task.fiber = traits.contains(Trait.FIBER);
    task.loop = !task.fiber && traits.contains(Trait.LOOP);
    if (task.loop) {
      // Nothing would show whether a cancel had skipped an empty loop.
      task.count = one(List.of(hasCancel ? 1 : 0, 1, 2, 3, 7, 20, 100));
      task.batch = one(List.of(0, 0, 1, 3));
    }
    task.returns = !task.loop && traits.contains(Trait.RETURN);
    task.always = traits.contains(Trait.ALWAYS);
    task.fails = traits.contains(Trait.THROW) && random.nextBoolean();
    task.busyMicros = traits.contains(Trait.SLOW) ? one(List.of(2, 10, 50, 400)) : 0;
    if (traits.contains(Trait.QUEUE)) {
      task.queue = task.fiber ? one(UNBOUND) : anyQueue();
    }
  }

  private Future written(Trait role, Body body, Frame frame, Task task) {
    if (!traits.contains(role)) {
      return null;
    }
    List<Future> choice = new ArrayList<>(body.unsealed);
    choice.removeIf(future -> future.frame != frame || future.writers.contains(task));
    if (choice.isEmpty()) {
      choice.add(new Future());
      make(body, frame, choice.get(0));
    }
    Future future = choose(choice);
    future.writers.add(task);
    return future;
  }

  private void declare(Body body, Task task) {
    boolean child = task.destination == Destination.CHILD;
    Map<Integer, Boolean> allowed = new TreeMap<>();
    if (child && body.held != null) {
      allowed.putAll(body.held);
    } else {
      for (int resource = 0; resource < SHARED_RESOURCES; resource++) {
        allowed.put(resource, true);
      }
    }
    boolean inOrder = child && (body.task == null || !body.task.resources.isEmpty());
    allowed.keySet().removeIf(resource -> resource < Program.ORDERED && !inOrder);
    for (int left =
            amount(Trait.RESOURCE, 1, 1) + amount(Trait.LEAF, 1, 1) + amount(Trait.RESOURCES, 2, 3);
        left > 0;
        left--) {
      int resource = one(List.copyOf(allowed.keySet()));
      task.resources.put(resource, allowed.get(resource) && random.nextInt(3) > 0);
    }
  }

  /** Works out what a task's body may use. */
  private static Body enter(Body outer, Task task) {
    Body body = new Body(task);
    boolean sameFrame = task.destination.compareTo(Destination.CONTINUATION) <= 0;
    body.startedAfter.addAll(task.after);
    body.startedAfter.addAll(task.reads);
    if (sameFrame) {
      body.startedAfter.addAll(outer.startedAfter);
    }
    body.usable.addAll(body.startedAfter);
    if (!task.resources.isEmpty()) {
      body.held = new TreeMap<>(task.resources);
      body.held.put(task.local(), true);
      return body;
    }
    body.held = task.destination == Destination.CHILD ? outer.held : null;
    Frame visible = task.destination == Destination.NEXT_FRAME ? task.pusher.frame : task.frame;
    for (Item item : outer.usable) {
      boolean sealed = !(item instanceof Future future && outer.unsealed.contains(future));
      if (item.frame == visible && sealed) {
        body.usable.add(item);
      }
    }
    return body;
  }

  /**
   * Chooses what to wait for, which seals it. Recent items are likelier, as they are unfinished.
   */
  private void use(Body body, List<Item> choice, int count, List<Item> chosen) {
    List<Item> recent = choice.subList(Math.max(0, choice.size() - 3), choice.size());
    for (int i = 0; i < count && !choice.isEmpty(); i++) {
      Item item = choose(random.nextBoolean() ? choice : recent);
      body.unsealed.removeIf(future -> future == item);
      item.awaited = true;
      chosen.add(item);
    }
  }

  private int amount(Trait trait, int least, int most) {
    return traits.contains(trait) ? random.nextInt(least, most + 1) : 0;
  }

  private String anyQueue() {
    return one(random.nextBoolean() ? UNBOUND : BOUND);
  }

  private <T> T one(List<T> choice) {
    return choice.get(random.nextInt(choice.size()));
  }

  /** Dropping an item that was not chosen does not change the choice, which helps shrinking. */
  private <T extends Item> T choose(List<T> choice) {
    long salt = random.nextLong();
    return Collections.min(
        choice, Comparator.comparingLong(item -> new SplittableRandom(salt ^ item.key).nextLong()));
  }

  private Frame newFrame() {
    Frame frame = new Frame();
    return register(frame, frame);
  }

  private <T extends Item> T register(T item, Frame frame) {
    item.id = program.items.size();
    item.key = ++key;
    item.frame = frame;
    program.items.add(item);
    return item;
  }

  private static Op op(Verb verb, Item item) {
    return new Op(verb, item, 0, null);
  }

  private void emit(Body body, Frame frame, Op op) {
    op.frame = frame;
    (body.task == null ? program.owner : body.task.body).add(op);
  }
}
