package weft.recipes.gameplay;

import java.util.List;
import weft.Fiber;
import weft.Frame;
import weft.Queues;
import weft.annotations.RangeEnd;
import weft.annotations.RangeStart;
import weft.annotations.ReadFuture;
import weft.annotations.Reads;
import weft.annotations.Scratch;
import weft.annotations.Task;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;
import weft.recipes.Gameplay;

/** Reloadable gameplay that uses everything that the runtime pools. */
public final class Rules implements Gameplay {
  @Override
  public void push(Frame frame, List<Integer> state) {
    var hits = Future_Hits.create(frame);
    Tasks_Rules.pushAttack(frame, this, 100, hits);
    var total = Tasks_Rules.pushTotal(frame, hits);
    frame.await(total); // The fiber's pooled thread may start while this class is on the stack.
    Tasks_Rules.pushRecord(frame, total, state);
  }

  @Task(batch = 10)
  @Reads
  void attack(
      @RangeStart int start,
      @RangeEnd int end,
      @WriteFuture(merge = "add") Hits hits,
      @Scratch Hits volley) {
    volley.damage = (end - start) * Tuning.damage();
    hits.add(volley);
  }

  @Task
  @WriteFuture
  static int total(Fiber fiber, @ReadFuture Hits hits) {
    return fiber.callOn(Queues.MAIN, () -> hits.damage);
  }

  @Task
  static void record(@ReadFuture int total, @Writes List<Integer> state) {
    state.add(total);
  }
}
