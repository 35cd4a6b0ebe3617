package weft.profile;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import weft.internal.trace.Outcome;
import weft.profile.RecordedTask.Kind;
import weft.profile.RecordedTask.Wait;

/**
 * Makes what a frame's owner awaited a dependency of all that it pushed afterwards. Awaits with no
 * push between them become one join, which the later pushes wait for.
 */
final class OwnerAwaits {
  /** For each frame's stand-in, its joins by the number of pushes that came before them. */
  private final Map<RecordedTask, NavigableMap<Integer, RecordedTask>> joins = new HashMap<>();

  void add(RecordedTask frame, RecordedTask awaited, int pushed) {
    joins
        .computeIfAbsent(frame, unused -> new TreeMap<>())
        .computeIfAbsent(pushed, unused -> newJoin(frame))
        .waits
        .add(new Wait(awaited, false));
  }

  /** Adds the waits to the tasks, whose graphs must still be their parents, and the joins too. */
  void link(List<RecordedTask> tasks) {
    tasks.forEach(this::linkPush);
    for (NavigableMap<Integer, RecordedTask> ofFrame : joins.values()) {
      chain(ofFrame.values());
      tasks.addAll(ofFrame.values());
    }
  }

  private void linkPush(RecordedTask task) {
    RecordedTask push = task;
    while (push.parent != null && push.parent.kind == Kind.JOIN) {
      push = push.parent;
    }
    NavigableMap<Integer, RecordedTask> ofFrame = joins.get(push.parent);
    Map.Entry<Integer, RecordedTask> last = ofFrame == null ? null : ofFrame.floorEntry(push.order);
    if (last != null && task.kind == Kind.TASK) {
      task.waits.add(new Wait(last.getValue(), false));
    }
  }

  /** Each await comes after the one before, as is known already if it was for a later push. */
  private static void chain(Collection<RecordedTask> inOrder) {
    RecordedTask previous = null;
    for (RecordedTask join : inOrder) {
      if (previous != null) {
        Wait link = new Wait(previous, false);
        if (join.waits.stream().noneMatch(wait -> wait.on().waits.contains(link))) {
          join.waits.add(link);
        }
      }
      previous = join;
    }
  }

  private static RecordedTask newJoin(RecordedTask frame) {
    RecordedTask join = new RecordedTask(frame.frame);
    join.kind = Kind.JOIN;
    join.isAwait = true;
    join.outcome = Outcome.DONE;
    join.parent = frame;
    return join;
  }
}
