package weft.endurance;

import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;
import weft.Dependency;
import weft.Frame;
import weft.Scope;
import weft.TaskBody;

/** The ways to make one frame huge. */
enum Shape {
  WIDE,
  CHAINED,
  /** Each task is the parent of the next. */
  NESTED,
  /** Each task is the parent of two. */
  TREE,
  ONE_RESOURCE,
  WRITERS,
  READERS,
  /** This and the next need more heap, and run only when named. */
  MERGERS,
  MANY_RESOURCES;

  /**
   * Pushes so many tasks, behind a gate that keeps them all in memory. Returns what tells how many
   * have run.
   */
  LongSupplier push(Frame frame, Dependency gate, int tasks) {
    LongAdder ran = new LongAdder();
    Tally total = new Tally();
    TaskBody count = scope -> ran.increment();
    TaskBody countAlone = scope -> total.count++;
    Tally.Future future = Tally.FUTURE.create(frame);
    Dependency last = gate;
    if (this == READERS) {
      frame.after(gate).signal(future).push("signal", scope -> {});
    }
    for (int i = 0; i < (this == NESTED || this == TREE ? 1 : tasks); i++) {
      last =
          switch (this) {
            case WIDE -> frame.after(gate).push("wide", count);
            case CHAINED -> frame.after(last).push("link", countAlone);
            case NESTED, TREE -> frame.after(gate).push("top", top -> descend(top, tasks, ran));
            case ONE_RESOURCE -> frame.after(gate).writes(total).push("holder", countAlone);
            case MANY_RESOURCES -> frame.after(gate).writes(new Object()).push("holder", count);
            case WRITERS -> Tally.write(frame.after(gate), future);
            case MERGERS -> Tally.merge(frame.after(gate), future, 1);
            case READERS -> frame.after(future).push("reader", count);
          };
    }
    if (this == WRITERS || this == MERGERS) {
      Tally.collect(frame, future, total);
    }
    return () -> ran.sum() + total.count;
  }

  private void descend(Scope scope, int tasks, LongAdder ran) {
    ran.increment();
    int second = this == TREE ? (tasks - 1) / 2 : 0;
    for (int share : new int[] {tasks - 1 - second, second}) {
      if (share > 0) {
        scope.push("below", below -> descend(below, share, ran));
      }
    }
  }
}
