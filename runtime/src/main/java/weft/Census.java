package weft;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The unfinished tasks of a scheduler and what each waits for, read while they run. It keeps their
 * frames until closed.
 */
final class Census implements AutoCloseable {
  /** Why one task cannot end before another. */
  enum Reason {
    DEPENDENCY("starts after"),
    RESOURCE("needs a resource held by"),
    AWAIT("awaits"),
    CHILD("cannot finish before its child");

    final String words;

    Reason(String words) {
      this.words = words;
    }
  }

  record Edge(Node from, Reason reason, Node to) {}

  final Map<FrameState, List<Node>> tasks = new LinkedHashMap<>();
  private final NodeTable nodes;
  private final IdentityHashMap<Node, List<Node>> children = new IdentityHashMap<>();
  private final IdentityHashMap<Resource, List<Node>> holders = new IdentityHashMap<>();

  Census(Engine engine) {
    nodes = engine.nodes;
    for (FrameState frame : engine.frames.inUse()) {
      if (frame.lifetime.tryBusy()) {
        tasks.put(frame, frame.arena.live());
      }
    }
    tasks.values().forEach(live -> live.forEach(this::index));
  }

  private void index(Node node) {
    children.computeIfAbsent(nodes.get(node.parent), parent -> new ArrayList<>(2)).add(node);
    if (node.is(Node.HOLDER) && node.holding().isAcquired()) {
      for (int i = 0; i < node.holding().count(); i++) {
        holders.computeIfAbsent(node.holding().lock(i), lock -> new ArrayList<>(1)).add(node);
      }
    }
  }

  /** What a task waits for now, apart from children that were pushed since the census began. */
  List<Edge> edgesOf(Node node) {
    List<Edge> edges = new ArrayList<>();
    if (node.word < 0 || !tasks.containsKey(node.frame())) {
      return edges;
    }
    for (int i = 0; i < 3; i++) {
      Node other = node.dependency(i) == 0 ? null : nodes.get(node.dependency(i) >>> 1);
      if (other != null && other.word >= 0) {
        edges.add(new Edge(node, Reason.DEPENDENCY, other));
      }
    }
    if (node.is(Node.HOLDER) && !node.holding().isAcquired()) {
      for (Node holder : holders.getOrDefault(node.holding().awaitedLock(), List.of())) {
        if (holder.holding().isAcquired()) {
          edges.add(new Edge(node, Reason.RESOURCE, holder));
        }
      }
    }
    Pausable fiber = node.pausable();
    Node awaited = fiber == null ? null : fiber.awaited();
    if (awaited != null && !awaited.done()) {
      edges.add(new Edge(node, Reason.AWAIT, awaited));
    }
    for (Node child : children.getOrDefault(node, List.of())) {
      if (!child.done()) {
        edges.add(new Edge(node, Reason.CHILD, child));
      }
    }
    return edges;
  }

  @Override
  public void close() {
    tasks.keySet().forEach(frame -> frame.lifetime.dropBusy());
  }
}
