package weft;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import weft.Census.Edge;
import weft.Census.Reason;

/** Finds the cycles of waits, and fails one task of each. The failure then spreads to the rest. */
final class CycleSearch {
  private static final int MOST_PRINTED = 40;

  private final Seat seat;

  /** Each task that was reached: its depth while it is on the path, and then -1. */
  private final IdentityHashMap<Node, Integer> depths = new IdentityHashMap<>();

  private final Set<Node> victims = Collections.newSetFromMap(new IdentityHashMap<>());

  CycleSearch(Seat seat) {
    this.seat = seat;
  }

  void run() {
    try (Census census = new Census(seat.engine)) {
      for (FrameState frame : census.tasks.keySet()) {
        if (frame.riskySince != 0 && !depths.containsKey(frame.root)) {
          searchFrom(frame.root, census);
        }
      }
    }
  }

  private void searchFrom(Node start, Census census) {
    List<Edge> path = new ArrayList<>();
    Deque<Iterator<Edge>> untried = new ArrayDeque<>();
    depths.put(start, 0);
    untried.push(census.edgesOf(start).iterator());
    while (!untried.isEmpty()) {
      if (!untried.getFirst().hasNext()) {
        untried.pop();
        depths.put(path.isEmpty() ? start : path.remove(path.size() - 1).to(), -1);
        continue;
      }
      Edge edge = untried.getFirst().next();
      Integer depth = depths.putIfAbsent(edge.to(), path.size() + 1);
      if (depth == null) {
        path.add(edge);
        untried.push(census.edgesOf(edge.to()).iterator());
      } else if (depth >= 0) {
        List<Edge> cycle = new ArrayList<>(path.subList(depth, path.size()));
        cycle.add(edge);
        // The edges were read at different moments, so each must still hold.
        if (cycle.stream()
            .allMatch(
                step ->
                    !victims.contains(step.from()) && census.edgesOf(step.from()).contains(step))) {
          breakCycle(cycle);
        }
      }
    }
  }

  /** Fails the wait that closed it: a fiber's, or else that of a child that has not started. */
  private void breakCycle(List<Edge> cycle) {
    int best = 0;
    for (int i = 1; i < cycle.size(); i++) {
      best = blame(cycle, i) > blame(cycle, best) ? i : best;
    }
    if (blame(cycle, best) == 0) {
      return;
    }
    Collections.rotate(cycle, -best);
    Node victim = cycle.get(0).from();
    victims.add(victim);
    Pausable fiber = victim.pausable();
    if (fiber != null) {
      fiber.breakWait(seat, cycle.get(0).to(), print(cycle));
    } else if (cycle.get(0).reason() == Reason.RESOURCE) {
      if (victim.holding().leaveLine()) {
        victim.failing().set(victim, Refusals.cycle(print(cycle)), 0);
        seat.flow.drop(victim);
      }
    } else {
      seat.engine.sweeper.expectTrouble();
      victim.failing().set(victim, Refusals.cycle(print(cycle)), 0);
      if (seat.engine.sweeper.isDue(victim)) {
        seat.flow.skipEarly(victim);
      }
    }
  }

  private static int blame(List<Edge> cycle, int index) {
    Edge edge = cycle.get(index);
    if (edge.reason() == Reason.AWAIT) {
      return 3;
    }
    Edge before = cycle.get((index + cycle.size() - 1) % cycle.size());
    if (before.reason() != Reason.CHILD || edge.reason() == Reason.CHILD) {
      return 0;
    }
    return edge.reason() == Reason.DEPENDENCY ? 2 : 1;
  }

  private static String print(List<Edge> cycle) {
    List<String> lines = new ArrayList<>();
    for (Edge edge : cycle) {
      if (!edge.to().is(Node.HIDDEN) || !edge.to().toString().equals(edge.from().toString())) {
        lines.add("\n  " + edge.from() + " " + edge.reason().words + " " + edge.to());
      }
    }
    int omitted = lines.size() - MOST_PRINTED;
    return omitted <= 0
        ? String.join("", lines)
        : String.join("", lines.subList(0, MOST_PRINTED)) + "\n  and " + omitted + " more";
  }
}
