package weft.profile;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import weft.profile.WorkGraph.Edge;
import weft.profile.WorkGraph.Node;

/**
 * Plays a frame's recorded durations on some number of cores, to estimate how long it would take.
 *
 * <p>Ready spans start in the scheduler's order: by their queue's priority, and then the one with
 * the longest chain of work behind it. A serial queue runs one at a time, and an adaptive batch is
 * cut evenly. Scheduling, code outside tasks and contention for memory cost nothing here.
 */
final class Replay {
  private record Event(long time, long order, Runnable action) {}

  /** A span that is ready or running, cut into equal parts. */
  private static final class Job {
    final Node node;
    final Span span;
    final int parts;
    final int priority;
    final long chain;
    int started;
    int ended;

    Job(Node node, Span span, int parts, int priority, long chain) {
      this.priority = priority;
      this.chain = chain;
      this.node = node;
      this.span = span;
      this.parts = parts;
    }
  }

  private final Queue<Event> events =
      new PriorityQueue<>(Comparator.comparingLong(Event::time).thenComparingLong(Event::order));
  private final Queue<Job> ready =
      new PriorityQueue<>(
          Comparator.<Job>comparingLong(job -> -(long) job.priority)
              .thenComparingLong(job -> -job.chain)
              .thenComparingLong(job -> job.span.start)
              .thenComparingInt(job -> job.node.index));

  /** For each serial queue, the job that has its turn and then those that wait for it. */
  private final Map<String, Queue<Job>> turns = new HashMap<>();

  private final Queue<Node> released = new ArrayDeque<>();
  private final int[] waitingOn;

  /** For each node, the time from its start to the end of all that must follow it. */
  private final long[] chains;

  private final Timeline timeline;
  private final int cores;
  private int freeCores;
  private long now;
  private long eventCount;

  private Replay(WorkGraph graph, Timeline timeline, int cores) {
    this.cores = cores;
    this.timeline = timeline;
    freeCores = cores;
    chains = new long[graph.nodes().size()];
    measureChains(graph.nodes());
    timeline.queues().keySet().stream()
        .filter(timeline::isSerial)
        .forEach(queue -> turns.put(queue, new ArrayDeque<>()));
    waitingOn = new int[graph.nodes().size()];
    for (Node node : graph.nodes()) {
      if (waitingOn[node.index] == 0) {
        released.add(node);
      }
      node.edges.forEach(edge -> waitingOn[edge.to().index]++);
    }
  }

  /** Returns how long the frame would take. */
  static long duration(WorkGraph graph, Timeline timeline, int cores) {
    return new Replay(graph, timeline, cores).run();
  }

  /** Returns how long the frame would take on one core. */
  static long work(WorkGraph graph) {
    return graph.nodes().stream().mapToLong(Replay::cost).sum();
  }

  /** A span that another of its frame drained is paid for by that one. */
  private static long cost(Node node) {
    Span span = node.span;
    if (span == null || (span.enclosing != null && span.enclosing.task.frame == span.task.frame)) {
      return 0;
    }
    return span.duration();
  }

  private void measureChains(List<Node> nodes) {
    Map<RecordedTask, Long> loops = new HashMap<>();
    for (int i = nodes.size() - 1; i >= 0; i--) {
      Node node = nodes.get(i);
      boolean isBatch = node.span != null && node.span.isBatch();
      long own = isBatch ? loops.computeIfAbsent(node.task, this::loopLength) : node.duration();
      chains[i] = own;
      for (Edge edge : node.edges) {
        long offset = edge.offset() == node.duration() ? own : edge.offset();
        chains[i] = Math.max(chains[i], offset + chains[edge.to().index]);
      }
    }
  }

  /** The scheduler weighs a parallel for as its work, shared by all the cores that it can use. */
  private long loopLength(RecordedTask loop) {
    long batches = 0;
    for (Span span : loop.spans) {
      batches += span.pieces;
    }
    return loop.selfTime() / (timeline.isSerial(loop.queue) ? 1 : Math.min(cores, batches));
  }

  private int parts(Span span) {
    return timeline.isSerial(span.queue) ? 1 : Math.max(1, Math.min(span.pieces, cores));
  }

  private long run() {
    while (true) {
      while (!released.isEmpty()) {
        admit(released.remove());
      }
      while (freeCores > 0 && !ready.isEmpty()) {
        startPart(ready.element());
      }
      if (events.isEmpty()) {
        return now;
      }
      now = events.element().time();
      while (!events.isEmpty() && events.element().time() == now) {
        events.remove().action().run();
      }
    }
  }

  private void admit(Node node) {
    if (node.span == null || cost(node) == 0) {
      node.edges.forEach(this::follow);
      return;
    }
    Queue<Job> turn = turns.get(node.span.queue);
    int priority = timeline.priority(node.span.queue);
    Job job = new Job(node, node.span, parts(node.span), priority, chains[node.index]);
    if (turn == null || turn.isEmpty()) {
      ready.add(job);
    }
    if (turn != null) {
      turn.add(job);
    }
  }

  private void startPart(Job job) {
    freeCores--;
    if (job.started == 0) {
      for (Edge edge : job.node.edges) {
        if (edge.offset() < job.span.duration()) {
          after(edge.offset() / job.parts, () -> follow(edge));
        }
      }
    }
    if (++job.started == job.parts) {
      ready.remove();
    }
    after((job.span.duration() + job.parts - 1) / job.parts, () -> endPart(job));
  }

  private void endPart(Job job) {
    freeCores++;
    if (++job.ended < job.parts) {
      return;
    }
    for (Edge edge : job.node.edges) {
      if (edge.offset() == job.span.duration()) {
        follow(edge);
      }
    }
    Queue<Job> turn = turns.get(job.span.queue);
    if (turn != null) {
      turn.remove();
      if (!turn.isEmpty()) {
        ready.add(turn.element());
      }
    }
  }

  private void follow(Edge edge) {
    if (--waitingOn[edge.to().index] == 0) {
      released.add(edge.to());
    }
  }

  private void after(long delay, Runnable action) {
    events.add(new Event(now + delay, eventCount++, action));
  }
}
