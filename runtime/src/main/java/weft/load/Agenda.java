package weft.load;

import static java.util.stream.Collectors.toList;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import weft.load.Entry.State;
import weft.load.Step.Stage;

/**
 * Decides which stages are due. It knows no threads, and is guarded by the pipeline's lock.
 *
 * <p>An asset takes a place in flight only once its dependencies are loaded, and then needs nothing
 * of any other asset to give it back. So no limit, not even 1, can deadlock.
 */
final class Agenda {
  private final Queue<Entry<?, ?>> unblocked =
      new PriorityQueue<>(Comparator.comparingInt(entry -> entry.order));
  private final Queue<Step> creates = new ArrayDeque<>();
  private final Queue<Step> finishes = new ArrayDeque<>();
  private final List<Failure> failures = new ArrayList<>();
  private int freePlaces;
  private int stagesLeft;

  Agenda(List<Entry<?, ?>> entries, int maxInFlight) {
    freePlaces = maxInFlight;
    stagesLeft = entries.size() * Stage.COUNT;
    for (Entry<?, ?> entry : entries) {
      if (entry.unfinishedDependencies == 0) {
        unblock(entry);
      }
    }
  }

  /** The stages that have neither run nor been ruled out by a failure. */
  int stagesLeft() {
    return stagesLeft;
  }

  /** The failures so far, in the order that the assets were added. */
  List<Failure> failures() {
    return failures.stream()
        .sorted(Comparator.comparingInt(failure -> failure.entry().order))
        .collect(toList());
  }

  boolean hasFailed() {
    return !failures.isEmpty();
  }

  @Nullable Step nextCreate() {
    return creates.poll();
  }

  /** Finishes come first: they free memory and unblock other assets. */
  @Nullable Step nextInBackground() {
    if (!finishes.isEmpty() || unblocked.isEmpty() || freePlaces == 0) {
      return finishes.poll();
    }
    freePlaces--;
    return new Step(unblocked.remove(), Stage.PREPARE);
  }

  void succeeded(Step step) {
    stagesLeft--;
    switch (step.stage) {
      case PREPARE -> creates.add(new Step(step.entry, Stage.CREATE));
      case CREATE -> finishes.add(new Step(step.entry, Stage.FINISH));
      case FINISH -> {
        freePlaces++;
        step.entry.state = State.LOADED;
        for (Entry<?, ?> dependent : step.entry.dependents) {
          if (--dependent.unfinishedDependencies == 0) {
            unblock(dependent);
          }
        }
      }
    }
  }

  void failed(Step step, Throwable cause) {
    var failure = new Failure(step.entry, cause);
    failures.add(failure);
    freePlaces++;
    stagesLeft -=
        switch (step.stage) {
          case PREPARE -> 3;
          case CREATE -> 2;
          case FINISH -> 1;
        };
    step.entry.state = State.FAILED;
    step.entry.failure = failure;
    Queue<Entry<?, ?>> skipped = new ArrayDeque<>(step.entry.dependents);
    for (Entry<?, ?> entry = skipped.poll(); entry != null; entry = skipped.poll()) {
      if (entry.state == State.BLOCKED) {
        stagesLeft -= Stage.COUNT;
        entry.state = State.FAILED;
        entry.failure = failure;
        skipped.addAll(entry.dependents);
      }
    }
  }

  private void unblock(Entry<?, ?> entry) {
    entry.state = State.TO_PREPARE;
    unblocked.add(entry);
  }
}
