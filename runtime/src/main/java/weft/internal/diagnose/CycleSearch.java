package weft.internal.diagnose;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import weft.internal.run.Completer;
import weft.internal.run.SkipScanner;
import weft.internal.task.Failures;
import weft.internal.task.Flags;
import weft.internal.task.FrameRegistry;
import weft.internal.task.FrameState;
import weft.internal.task.Pausable;
import weft.internal.task.Refusal;
import weft.internal.task.Task;

/** Finds the cycles of waits, and fails one task of each. The failure then spreads to the rest. */
final class CycleSearch {
  private static final int MOST_PRINTED = 40;

  private final Completer completer;
  private final SkipScanner skips;

  /** Each task that was reached: its depth while it is on the path, and then -1. */
  private final IdentityHashMap<Task, Integer> depths = new IdentityHashMap<>();

  private final Set<Task> victims = Collections.newSetFromMap(new IdentityHashMap<>());

  CycleSearch(Completer completer, SkipScanner skips) {
    this.completer = completer;
    this.skips = skips;
  }

  void run(FrameRegistry frames) {
    try (WaitGraph graph = new WaitGraph(frames)) {
      for (FrameState frame : graph.tasks.keySet()) {
        if (frame.riskySince != 0 && !depths.containsKey(frame.root)) {
          searchFrom(frame.root, graph);
        }
      }
    }
  }

  private void searchFrom(Task start, WaitGraph graph) {
    List<WaitGraph.Wait> path = new ArrayList<>();
    Deque<Iterator<WaitGraph.Wait>> untried = new ArrayDeque<>();
    depths.put(start, 0);
    untried.push(graph.waitsOf(start).iterator());
    while (!untried.isEmpty()) {
      if (!untried.getFirst().hasNext()) {
        untried.pop();
        depths.put(path.isEmpty() ? start : path.remove(path.size() - 1).to(), -1);
        continue;
      }
      WaitGraph.Wait step = untried.getFirst().next();
      Integer depth = depths.putIfAbsent(step.to(), path.size() + 1);
      if (depth == null) {
        path.add(step);
        untried.push(graph.waitsOf(step.to()).iterator());
      } else if (depth >= 0) {
        List<WaitGraph.Wait> cycle = new ArrayList<>(path.subList(depth, path.size()));
        cycle.add(step);
        // The waits were read at different moments, so each must still hold.
        if (cycle.stream()
            .allMatch(
                each ->
                    !victims.contains(each.from()) && graph.waitsOf(each.from()).contains(each))) {
          breakCycle(cycle);
        }
      }
    }
  }

  /** Fails the wait that closed it: a fiber's, or else that of a child that has not started. */
  private void breakCycle(List<WaitGraph.Wait> cycle) {
    int best = 0;
    for (int i = 1; i < cycle.size(); i++) {
      best = blame(cycle, i) > blame(cycle, best) ? i : best;
    }
    if (blame(cycle, best) == 0) {
      return;
    }
    Collections.rotate(cycle, -best);
    Task victim = cycle.get(0).from();
    victims.add(victim);
    Pausable fiber = victim.pausable();
    if (fiber != null) {
      fiber.breakWait(completer, cycle.get(0).to(), print(cycle));
    } else if (cycle.get(0).reason() == WaitGraph.Reason.RESOURCE) {
      if (victim.claims().leaveLine(completer)) {
        Failures.blame(victim.failing(), victim, Refusal.cycle(print(cycle)));
        completer.drop(victim);
      }
    } else {
      victim.frame().expectTrouble();
      Failures.blame(victim.failing(), victim, Refusal.cycle(print(cycle)));
      if (skips.isDue(victim)) {
        completer.skipInLine(victim);
      }
    }
  }

  private static int blame(List<WaitGraph.Wait> cycle, int index) {
    WaitGraph.Wait step = cycle.get(index);
    if (step.reason() == WaitGraph.Reason.AWAIT) {
      return 3;
    }
    WaitGraph.Wait before = cycle.get((index + cycle.size() - 1) % cycle.size());
    if (before.reason() != WaitGraph.Reason.CHILD || step.reason() == WaitGraph.Reason.CHILD) {
      return 0;
    }
    return step.reason() == WaitGraph.Reason.DEPENDENCY ? 2 : 1;
  }

  private static String print(List<WaitGraph.Wait> cycle) {
    List<String> lines = new ArrayList<>();
    for (WaitGraph.Wait step : cycle) {
      if (!step.to().is(Flags.HIDDEN) || !step.to().toString().equals(step.from().toString())) {
        lines.add("\n  " + step.from() + " " + step.reason().words + " " + step.to());
      }
    }
    int omitted = lines.size() - MOST_PRINTED;
    return omitted <= 0
        ? String.join("", lines)
        : String.join("", lines.subList(0, MOST_PRINTED)) + "\n  and " + omitted + " more";
  }
}
