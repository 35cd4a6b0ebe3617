package weft.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One asset of a load, with what its stages returned. The pipeline's lock guards the fields that it
 * sets; the rest belong to the one thread that runs a stage, and are handed on through that lock.
 */
final class Entry<P extends @Nullable Object, T extends @Nullable Object> {
  /** Where an asset stands. Each description completes "it ...". */
  enum State {
    BLOCKED("waits for its dependencies"),
    TO_PREPARE("waits to be prepared"),
    PREPARING("is being prepared"),
    TO_CREATE("waits for update() to create it"),
    CREATING("is being created"),
    TO_FINISH("waits to be finished"),
    FINISHING("is being finished"),
    LOADED("is loaded"),
    FAILED("failed"),
    DISPOSED("is disposed");

    final String description;

    State(String description) {
      this.description = description;
    }
  }

  /** What a stage returned, which may be null. */
  private record Held<V extends @Nullable Object>(V value) {}

  final Asset<P, T> asset;
  final String name;
  final List<Entry<?, ?>> dependents = new ArrayList<>(0);

  /** Greater than that of each dependency; -1 until all of those have one. */
  int order = -1;

  int unfinishedDependencies;
  State state = State.BLOCKED;

  /** Its own failure, or that of the dependency for which it was skipped. */
  @Nullable Failure failure;

  private @Nullable Held<P> prepared;
  private @Nullable Held<T> created;

  Entry(Asset<P, T> asset) {
    this.asset = asset;
    this.name = Objects.requireNonNull(asset.name(), () -> "name() is null for " + asset);
  }

  void prepare(Load load) throws Exception {
    prepared = new Held<>(asset.prepare(load));
  }

  void create() throws Exception {
    created = new Held<>(asset.create(Objects.requireNonNull(prepared).value()));
  }

  void finish() throws Exception {
    asset.finish(value());
  }

  T value() {
    return Objects.requireNonNull(created).value();
  }

  /** Releases what is prepared, if anything still is. */
  void release() {
    Held<P> held = prepared;
    prepared = null;
    if (held != null) {
      asset.release(held.value());
    }
  }

  /** Disposes what is created, if anything still is. */
  void dispose() {
    Held<T> held = created;
    created = null;
    if (held != null) {
      asset.dispose(held.value());
    }
  }
}
