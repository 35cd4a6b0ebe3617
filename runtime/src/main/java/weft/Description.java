package weft;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import weft.Census.Edge;
import weft.Census.Reason;

/** The text of {@link Scheduler#describe}. */
final class Description {
  private static final int MOST_NAMED = 8;

  private final Census census;
  private final IdentityHashMap<Node, String> futures = new IdentityHashMap<>();

  private Description(Census census) {
    this.census = census;
    for (FrameState frame : census.tasks.keySet()) {
      frame.arena.forEachFuture(future -> futures.put(future.gate, future.name()));
    }
  }

  static String of(Engine engine) {
    try (Census census = new Census(engine)) {
      Description description = new Description(census);
      StringBuilder text = new StringBuilder();
      census.tasks.forEach((frame, tasks) -> description.append(frame, tasks, text));
      return text.isEmpty() ? "No task is unfinished.\n" : text.toString();
    }
  }

  private void append(FrameState frame, List<Node> tasks, StringBuilder text) {
    List<Node> shown =
        tasks.stream().filter(task -> !task.is(Node.HIDDEN) && !task.done()).toList();
    if (!shown.isEmpty()) {
      text.append(frame).append(frame.cancelled ? ", cancelled:\n" : ":\n");
      for (Node task : shown) {
        text.append("  ")
            .append(task)
            .append(" [")
            .append(task.queue())
            .append("] ")
            .append(stateOf(task))
            .append('\n');
      }
    }
  }

  private String stateOf(Node task) {
    List<Edge> edges = census.edgesOf(task);
    Pausable fiber = task.pausable();
    String pause = fiber == null ? null : fiber.pause();
    if (pause != null) {
      return "is paused in "
          + pause
          + (edges.isEmpty() ? "" : " for " + names(edges, edges.get(0).reason()));
    }
    if (task.runner >= 0) {
      return "is running";
    }
    if (!edges.isEmpty()) {
      Reason reason = edges.get(0).reason();
      return switch (reason) {
            case RESOURCE -> "waits for a resource held by ";
            case CHILD -> "waits for its children ";
            case DEPENDENCY, AWAIT -> "waits for ";
          }
          + names(edges, reason);
    }
    if (task.runner != Node.UNSTARTED) {
      return "is finishing";
    }
    for (int i = 0; task.is(Node.HOLDER) && i < task.holding().count(); i++) {
      Holding rival = task.holding().rival(i);
      if (rival != null && !rival.isLent()) {
        return "waits for the body of "
            + task.frame().engine.nodes.get(rival.holder)
            + ", which holds its resource";
      }
    }
    return task.queue().isBound() ? "is ready, and waits for its queue to be run" : "is ready";
  }

  /** Looks through joins, to the tasks that they stand for. */
  private String names(List<Edge> edges, Reason reason) {
    Set<String> names = new LinkedHashSet<>();
    Set<String> through = new LinkedHashSet<>();
    Deque<Edge> left =
        new ArrayDeque<>(edges.stream().filter(edge -> edge.reason() == reason).toList());
    for (int steps = 0; !left.isEmpty() && names.size() < MOST_NAMED && steps < 1000; steps++) {
      Node other = left.poll().to();
      if (futures.containsKey(other) && reason != Reason.CHILD) {
        through.add(futures.get(other));
      }
      List<Edge> further =
          other.is(Node.HIDDEN) && reason != Reason.CHILD ? census.edgesOf(other) : List.of();
      left.addAll(further);
      if (further.isEmpty()) {
        names.add(other.frame().kind == FrameState.Kind.WHEN ? "a when" : other.toString());
      }
    }
    List<String> all = new ArrayList<>(names);
    if (!left.isEmpty()) {
      all.add("...");
    }
    return String.join(", ", all)
        + (through.isEmpty() ? "" : " (" + String.join(", ", through) + ")");
  }
}
