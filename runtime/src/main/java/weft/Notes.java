package weft;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What only a few tasks need, kept out of their records. Written under the task's monitor. */
final class Notes {
  /** Set if the task did not succeed. */
  volatile @Nullable Failure failure;

  volatile @Nullable Pausable pausable;
  @Nullable List<Pausable> watchers;
  volatile @Nullable Position position;
  @Nullable Lineage lineage;

  /** The name, where the handle outlives the frame's references. */
  @Nullable String name;
}
