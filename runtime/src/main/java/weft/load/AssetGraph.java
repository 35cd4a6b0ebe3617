package weft.load;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import weft.DependencyException;

/** The assets of a load and all that they depend on, each once, dependencies first. */
final class AssetGraph {
  private static final int MAX_EDGES_PRINTED = 50;

  private record Visit(Entry<?, ?> entry, Iterator<? extends Asset<?, ?>> dependencies) {}

  private final Map<Asset<?, ?>, Entry<?, ?>> entries = new HashMap<>();
  private final List<Entry<?, ?>> inOrder = new ArrayList<>();

  AssetGraph(List<Asset<?, ?>> roots) {
    for (Asset<?, ?> root : roots) {
      if (!entries.containsKey(root)) {
        walk(root);
      }
    }
  }

  List<Entry<?, ?>> inOrder() {
    return inOrder;
  }

  @SuppressWarnings("unchecked") // Equal assets have values of one type.
  <T extends @Nullable Object> Entry<?, T> entryOf(Asset<?, T> asset) {
    Entry<?, ?> entry = entries.get(asset);
    if (entry == null) {
      boolean namesake = inOrder.stream().anyMatch(other -> other.name.equals(asset.name()));
      throw new IllegalArgumentException(
          "Asset "
              + asset.name()
              + " is not part of this load. "
              + (namesake
                  ? "Another of that name is, but the two are not equal: check equals and hashCode."
                  : "Add it to the builder, or to the dependencies() of the asset that needs it."));
    }
    return (Entry<?, T>) entry;
  }

  /** Depth first, on a stack of its own so that no chain is too long. */
  private void walk(Asset<?, ?> root) {
    List<Visit> path = new ArrayList<>();
    enter(root, path);
    while (!path.isEmpty()) {
      Visit visit = path.get(path.size() - 1);
      if (!visit.dependencies.hasNext()) {
        path.remove(path.size() - 1);
        visit.entry.order = inOrder.size();
        inOrder.add(visit.entry);
        continue;
      }
      Asset<?, ?> asset =
          Objects.requireNonNull(
              visit.dependencies.next(), () -> "dependencies() holds null for " + visit.entry.name);
      Entry<?, ?> dependency = entries.get(asset);
      if (dependency == null) {
        dependency = enter(asset, path);
      } else if (dependency.order < 0) {
        throw cycle(path, dependency);
      }
      dependency.dependents.add(visit.entry);
      visit.entry.unfinishedDependencies++;
    }
  }

  private Entry<?, ?> enter(Asset<?, ?> asset, List<Visit> path) {
    Entry<?, ?> entry = new Entry<>(asset);
    List<? extends Asset<?, ?>> dependencies =
        Objects.requireNonNull(
            asset.dependencies(), () -> "dependencies() is null for " + entry.name);
    entries.put(asset, entry);
    path.add(new Visit(entry, dependencies.iterator()));
    return entry;
  }

  private static DependencyException cycle(List<Visit> path, Entry<?, ?> first) {
    List<String> names = new ArrayList<>();
    for (Visit visit : path) {
      if (visit.entry().equals(first) || !names.isEmpty()) {
        names.add(visit.entry().name);
      }
    }
    var text = new StringBuilder("Assets depend on each other in a cycle:\n");
    int printed = Math.min(names.size(), MAX_EDGES_PRINTED);
    for (int i = 0; i < printed; i++) {
      text.append("  " + names.get(i) + " needs " + names.get((i + 1) % names.size()) + "\n");
    }
    if (printed < names.size()) {
      text.append("  and so on through ").append(names.size() - printed);
      text.append(" more, back to ").append(first.name).append('\n');
    }
    return new DependencyException(text + "Remove one of these from its asset's dependencies().");
  }
}
