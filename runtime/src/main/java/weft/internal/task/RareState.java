package weft.internal.task;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What only a few tasks need, kept out of their records. */
public final class RareState {
  /** Set when a fiber starts. */
  public volatile @Nullable Pausable pausable;

  /** The name, where the handle outlives the frame's references. */
  public @Nullable String name;

  /** These two change under the task's monitor. */
  volatile @Nullable Position position;

  private @Nullable List<Pausable> watchers;

  void addWatcher(Pausable fiber) {
    if (watchers == null) {
      watchers = new ArrayList<>(1);
    }
    watchers.add(fiber);
  }

  List<Pausable> takeWatchers() {
    List<Pausable> taken = watchers;
    watchers = null;
    return taken == null ? Collections.emptyList() : taken;
  }

  void forgetFibers() {
    pausable = null;
    watchers = null;
  }
}
