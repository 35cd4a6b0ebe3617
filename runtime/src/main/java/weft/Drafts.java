package weft;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The spare drafts of one lane. One that is never pushed comes back when the frame is released. */
final class Drafts extends Padded {
  private final Lane lane;

  private Draft[] all = {};

  /** The index of the first free draft, which names the next, or -1. */
  private int free = -1;

  private int count;
  private @Nullable GraphPush graph;

  Drafts(Lane lane) {
    this.lane = lane;
    if (lane.frame.arena.pooled && !lane.frame.engine.checks) {
      // Built now, and not in the first frame in which this seat happens to need them.
      giveBack(add());
      giveBack(add());
      graph = new GraphPush(lane);
    }
  }

  Draft take(Node scope) {
    Draft draft;
    if (free >= 0) {
      draft = all[free];
      free = draft.nextFree;
    } else {
      // With checks on a draft is used once, so that a second use is always caught.
      draft = lane.frame.engine.checks ? new Draft(lane.frame.engine, lane, Draft.UNPOOLED) : add();
    }
    return draft.open(scope);
  }

  void giveBack(Draft draft) {
    draft.nextFree = free;
    free = draft.index;
  }

  GraphPush graph() {
    if (graph == null) {
      graph = new GraphPush(lane);
    }
    return graph;
  }

  void reset() {
    free = -1;
    for (int i = 0; i < count; i++) {
      all[i].clear();
      giveBack(all[i]);
    }
  }

  private Draft add() {
    if (count == all.length) {
      all = Arrays.copyOf(all, count * 2 + 2);
    }
    all[count] = new Draft(lane.frame.engine, lane, count);
    return all[count++];
  }
}
