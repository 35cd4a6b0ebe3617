package weft.programs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import weft.TaskFailedException;
import weft.programs.Observations.Run;
import weft.programs.Observations.Wait;
import weft.programs.Program.Combine;
import weft.programs.Program.Destination;
import weft.programs.Program.Frame;
import weft.programs.Program.Future;
import weft.programs.Program.Item;
import weft.programs.Program.Op;
import weft.programs.Program.Task;
import weft.programs.Program.Verb;
import weft.programs.Program.When;

/**
 * Runs a program on one thread, each task inside its push, and holds an execution to the result:
 * which tasks ran, what they read, and what each wait threw. Only a cancel leaves a choice, and
 * there the model follows what the execution did.
 */
final class Model {
  private enum Fate {
    SUCCEEDS,
    EITHER,
    FAILS
  }

  /** How something ends, and the items whose exceptions it may report. */
  private record Outcome(Fate fate, Set<String> blamed) {
    static final Outcome SUCCESS = new Outcome(Fate.SUCCEEDS, Set.of());
    static final Outcome UNSURE = new Outcome(Fate.EITHER, Set.of());
    static final Outcome SKIPPED = new Outcome(Fate.FAILS, Set.of());

    static Outcome thrownBy(Item item) {
      return new Outcome(Fate.FAILS, Set.of(item.toString()));
    }

    Outcome and(Outcome other) {
      Set<String> both = new HashSet<>(blamed);
      both.addAll(other.blamed);
      return new Outcome(fate.compareTo(other.fate) > 0 ? fate : other.fate, both);
    }

    Outcome unsure() {
      return fate == Fate.FAILS ? new Outcome(Fate.EITHER, blamed) : this;
    }
  }

  private static final int MOST_REPORTED = 17;

  private final Observations seen;
  private final Map<Item, Outcome> outcomes = new HashMap<>();
  private final Map<Item, Values> payloads = new HashMap<>();
  private final long[] resources = new long[Program.ORDERED];
  private final Set<Task> ran = new HashSet<>();
  private final Set<Frame> cancelled;

  /** The continuations of each task, and what each frame pushed into its successor. */
  private final Map<Item, List<Op>> deferred = new HashMap<>();

  private Model(Observations seen) {
    this.seen = seen;
    cancelled = new HashSet<>(seen.cancelledAt.keySet());
  }

  /** Returns the frames that were cancelled, by a call or by the failure of the one before. */
  static Set<Frame> check(Program program, Observations seen) {
    Model model = new Model(seen);
    model.perform(program.owner, null);
    for (Task task : program.tasks()) {
      if (!model.ran.contains(task)) {
        assertThat(seen.of(task).started()).as("%s ran, but had to be skipped", task).isFalse();
      }
    }
    return model.cancelled;
  }

  /** Returns the outcome of the children that the statements pushed. */
  private Outcome perform(List<Op> ops, Task scope) {
    Outcome children = Outcome.SUCCESS;
    Outcome unreported = Outcome.SUCCESS;
    Outcome own = scope != null && isCancellable(scope) ? Outcome.UNSURE : Outcome.SUCCESS;
    for (Op op : ops) {
      switch (op.verb) {
        case MAKE -> {
          make(op, scope);
          if (op.item instanceof Task child && child.destination == Destination.CHILD) {
            children = children.and(outcomeOf(child));
            unreported = unreported.and(outcomeOf(child));
          }
        }
        case AWAIT -> checkWait(op, outcomeOf(op.item).and(own));
        case AWAIT_CHILDREN -> {
          checkWait(op, (op.number == 0 ? unreported : unreported.unsure()).and(own));
          unreported = op.number == 0 ? Outcome.SUCCESS : unreported.unsure();
        }
        case YIELD, RUN_ON, SWITCH_TO -> checkWait(op, own);
        case CLOSE -> checkClose(op);
        case RUN -> run(op);
        default -> {}
      }
    }
    return children;
  }

  private void make(Op op, Task scope) {
    if (op.item instanceof Task task) {
      switch (task.destination) {
        case CONTINUATION -> deferredBy(scope).add(op);
        case NEXT_FRAME -> deferredBy(scope.frame).add(op);
        default -> finish(task, Outcome.SUCCESS);
      }
    } else if (op.item instanceof When when) {
      payloads.put(when, Values.of(when.id));
      // A cancel may end it, and so may the release of its frame once nothing else waits for it.
      Outcome cut = cancelled.contains(when.frame) ? Outcome.UNSURE : Outcome.SUCCESS;
      outcomes.put(when, cut.and(when.fails ? Outcome.thrownBy(when) : Outcome.SUCCESS));
    } else if (op.item instanceof Combine) {
      Outcome cut = cancelled.contains(op.item.frame) ? Outcome.UNSURE : Outcome.SUCCESS;
      record(op.item, all(op.item.after).and(cut), true);
    } else {
      payloads.put(op.item, new Values());
    }
  }

  private void run(Op op) {
    finish((Task) op.item, Outcome.SUCCESS);
    Outcome whole = Outcome.SUCCESS;
    for (Frame frame = op.item.frame; frame != null; frame = frame.successor) {
      Outcome ended = outcomeOf(frame);
      whole = whole.and(ended);
      if (ended.fate != Fate.SUCCEEDS || cancelled.contains(frame)) {
        cancelled.add(frame.successor);
      }
      deferredBy(frame).forEach(next -> finish((Task) next.item, ended));
    }
    checkWait(op, whole);
  }

  /** Runs or skips a task, and then its continuations. */
  private void finish(Task task, Outcome predecessor) {
    Outcome before = task.always ? Outcome.SUCCESS : all(task.after).and(predecessor);
    before = before.and(all(task.reads));
    if (task.writes != null) {
      for (Task writer : task.writes.writers.subList(0, task.writes.writers.indexOf(task))) {
        before = writer.signals == task.writes ? before : before.and(outcomeOf(writer));
      }
    }
    Outcome outcome;
    if (before.fate == Fate.FAILS || task.count == 0) {
      outcome = before;
    } else if (seen.of(task).started()) {
      outcome = execute(task);
    } else {
      assertThat(before.fate == Fate.EITHER || isCancellable(task))
          .as("%s never ran", task)
          .isTrue();
      outcome = before.and(Outcome.SKIPPED);
    }
    record(task, outcome, task.parent() == null);
    deferredBy(task).forEach(next -> finish((Task) next.item, outcome));
  }

  private Outcome execute(Task task) {
    ran.add(task);
    Run run = seen.of(task);
    Outcome outcome = task.fails ? Outcome.thrownBy(task) : Outcome.SUCCESS;
    for (int index = 0; index < task.count; index++) {
      assertThat(run.calls.get(index))
          .as("calls of %s with index %s", task, index)
          .isBetween(isCancellable(task) ? 0 : 1, 1);
      outcome = run.calls.get(index) == 0 ? outcome.and(Outcome.SKIPPED) : outcome;
      if (task.merges != null) {
        payloads.get(task.merges).add(Values.mix(task.id, index));
      }
    }
    if (run.calls.get(task.lead()) == 0) {
      return outcome;
    }
    compute(task);
    return outcome.and(perform(task.body, task));
  }

  private void compute(Task task) {
    List<Long> inputs = new ArrayList<>();
    task.reads.forEach(read -> inputs.add(payloads.get(read).digest()));
    task.resources.forEach(
        (resource, write) -> {
          if (resource < Program.ORDERED) {
            inputs.add(resources[resource]);
            resources[resource] = write ? Values.digest(task.id, inputs) : resources[resource];
          }
        });
    assertThat(seen.of(task).inputs).as("what %s read", task).isEqualTo(inputs);
    long output = Values.digest(task.id, inputs);
    if (task.writes != null) {
      payloads.get(task.writes).add(output);
    }
    payloads.put(task, Values.of(output));
  }

  private void checkWait(Op op, Outcome expected) {
    Wait wait = seen.waits.get(op);
    if (wait.thrown() == null) {
      assertThat(expected.fate).as("%s threw nothing", op).isNotEqualTo(Fate.FAILS);
      if (op.verb == Verb.AWAIT && op.item.hasPayload()) {
        assertThat(wait.value()).as("value of %s", op).isEqualTo(payloads.get(op.item).digest());
      }
      return;
    }
    assertThat(expected.fate).as("%s threw %s", op, wait.thrown()).isNotEqualTo(Fate.SUCCEEDS);
    assertThat(reported(wait)).as("failures that %s threw", op).isSubsetOf(expected.blamed);
    if (seen.cancelledAt.isEmpty() && cancelled.isEmpty()) {
      assertThat(wait.thrown()).as("what %s threw", op).isInstanceOf(TaskFailedException.class);
    }
  }

  private void checkClose(Op op) {
    Set<String> blamed = outcomeOf(op.frame).blamed;
    Set<Task> throwers = new TreeSet<>((a, b) -> Integer.compare(a.id, b.id));
    ran.stream().filter(task -> task.frame == op.frame && task.fails).forEach(throwers::add);
    Wait wait = seen.waits.get(op);
    if (blamed.size() == throwers.size()) {
      assertThat(reported(wait))
          .as("failures that %s threw", op)
          .isEqualTo(throwers.stream().limit(MOST_REPORTED).map(Task::toString).toList());
    } else {
      // A task that is skipped for one failure of another frame may not get to hear of the next.
      assertThat(reported(wait)).as("failures that %s threw", op).isSubsetOf(blamed);
      if (seen.cancelledAt.isEmpty() || !throwers.isEmpty()) {
        assertThat(reported(wait)).as("failures that %s threw", op).isNotEmpty();
      }
    }
  }

  private static List<String> reported(Wait wait) {
    return wait.thrown() instanceof TaskFailedException first
        ? Stream.concat(Stream.of(first), Stream.of(first.getSuppressed()))
            .map(failure -> failure.getCause().getMessage())
            .toList()
        : List.of();
  }

  private void record(Item item, Outcome outcome, boolean ofFrame) {
    outcomes.put(item, outcome);
    if (ofFrame) {
      outcomes.merge(item.frame, outcome, Outcome::and);
    }
  }

  private Outcome outcomeOf(Item item) {
    return item instanceof Future future
        ? all(future.writers)
        : outcomes.getOrDefault(item, Outcome.SUCCESS);
  }

  private Outcome all(List<? extends Item> items) {
    return items.stream().map(this::outcomeOf).reduce(Outcome.SUCCESS, Outcome::and);
  }

  private boolean isCancellable(Task task) {
    return cancelled.contains(task.frame) && !task.survivesCancel();
  }

  private List<Op> deferredBy(Item item) {
    return deferred.computeIfAbsent(item, none -> new ArrayList<>());
  }
}
