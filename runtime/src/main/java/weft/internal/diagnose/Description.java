package weft.internal.diagnose;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import weft.internal.resource.ResourceClaims;
import weft.internal.run.QueueSet;
import weft.internal.task.Flags;
import weft.internal.task.FrameKind;
import weft.internal.task.FrameRegistry;
import weft.internal.task.FrameState;
import weft.internal.task.Pausable;
import weft.internal.task.Task;

/** The text of {@code Scheduler.describe()}. */
public final class Description {
  private static final int MOST_NAMED = 8;

  private final WaitGraph graph;
  private final QueueSet queues;
  private final IdentityHashMap<Task, String> futures = new IdentityHashMap<>();

  private Description(WaitGraph graph, QueueSet queues) {
    this.queues = queues;
    this.graph = graph;
    for (FrameState frame : graph.tasks.keySet()) {
      frame.arena.forEachFuture(future -> futures.put(future.writersDone, future.toString()));
    }
  }

  public static String of(FrameRegistry frames, QueueSet queues) {
    try (WaitGraph graph = new WaitGraph(frames)) {
      Description description = new Description(graph, queues);
      StringBuilder text = new StringBuilder();
      graph.tasks.forEach((frame, tasks) -> description.append(frame, tasks, text));
      return text.length() == 0 ? "No task is unfinished.\n" : text.toString();
    }
  }

  private void append(FrameState frame, List<Task> tasks, StringBuilder text) {
    List<Task> shown = new ArrayList<>(tasks);
    shown.removeIf(task -> task.is(Flags.HIDDEN) || task.done());
    if (!shown.isEmpty()) {
      text.append(frame).append(frame.cancelled ? ", cancelled:\n" : ":\n");
      for (Task task : shown) {
        text.append("  ")
            .append(task)
            .append(" [")
            .append(queues.of(task))
            .append("] ")
            .append(stateOf(task))
            .append('\n');
      }
    }
  }

  private String stateOf(Task task) {
    List<WaitGraph.Wait> waits = graph.waitsOf(task);
    Pausable fiber = task.pausable();
    String pause = fiber == null ? null : fiber.pausedIn();
    if (pause != null) {
      return "is paused in "
          + pause
          + (waits.isEmpty() ? "" : " for " + names(waits, waits.get(0).reason()));
    }
    if (task.threadIndex >= 0) {
      return "is running";
    }
    if (!waits.isEmpty()) {
      WaitGraph.Reason reason = waits.get(0).reason();
      return switch (reason) {
            case RESOURCE -> "waits for a resource held by ";
            case CHILD -> "waits for its children ";
            case DEPENDENCY, AWAIT -> "waits for ";
          }
          + names(waits, reason);
    }
    if (task.threadIndex != Task.UNSTARTED) {
      return "is finishing";
    }
    ResourceClaims claims = WaitGraph.claimsOf(task);
    Task holderAbove = claims == null ? null : claims.awaitedHolderAbove();
    if (holderAbove != null) {
      return "waits for the body of " + holderAbove + ", which holds its resource";
    }
    if (claims != null && claims.isInLine()) {
      return "waits for a resource that an earlier task waits for";
    }
    return queues.of(task).kind.isBound()
        ? "is ready, and waits for its queue to be run"
        : "is ready";
  }

  /** Looks through joins, to the tasks that they stand for. */
  private String names(List<WaitGraph.Wait> waits, WaitGraph.Reason reason) {
    Set<String> names = new LinkedHashSet<>();
    Set<String> through = new LinkedHashSet<>();
    Deque<WaitGraph.Wait> left = new ArrayDeque<>(waits);
    left.removeIf(each -> each.reason() != reason);
    for (int steps = 0; !left.isEmpty() && names.size() < MOST_NAMED && steps < 1000; steps++) {
      Task other = left.poll().to();
      if (futures.containsKey(other) && reason != WaitGraph.Reason.CHILD) {
        through.add(futures.get(other));
      }
      List<WaitGraph.Wait> further =
          other.is(Flags.HIDDEN) && reason != WaitGraph.Reason.CHILD
              ? graph.waitsOf(other)
              : List.of();
      left.addAll(further);
      if (further.isEmpty()) {
        names.add(other.frame().kind == FrameKind.WHEN ? "a when" : other.toString());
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
