package weft.internal;

import java.time.Duration;
import weft.TaskQueue;
import weft.internal.run.InlineRunner;
import weft.internal.run.SharedQueue;
import weft.internal.util.Deadlines;

/** A queue as the user sees it. */
final class QueueHandle implements TaskQueue {
  private final SharedQueue queue;
  private final InlineRunner runner;
  private final Commands commands;

  QueueHandle(SharedQueue queue, InlineRunner runner, Commands commands) {
    this.queue = queue;
    this.runner = runner;
    this.commands = commands;
  }

  @Override
  public int drain() {
    return runner.drain(queue, Deadlines.NONE);
  }

  @Override
  public int drain(Duration budget) {
    return runner.drain(queue, Deadlines.after(budget));
  }

  @Override
  public void execute(Runnable command) {
    commands.execute(queue, command);
  }

  @Override
  public String toString() {
    return queue.name;
  }
}
