package weft.internal.push;

import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.TaskHandle;
import weft.internal.resource.ResourceClaims;
import weft.internal.task.Block;
import weft.internal.task.Flags;
import weft.internal.task.FrameKind;
import weft.internal.task.Names;
import weft.internal.task.Task;
import weft.spi.PayloadType;

/** A task's record as the user sees it: its handle, and the scope of its body. */
public final class TaskScope extends Task implements TaskHandle, ScopeMethods {
  /** Only with checks on. */
  @Nullable Lineage lineage;

  /** Which of its frame's {@link ScopeOrder}s it has, if that one agrees. */
  int orderIndex;

  TaskScope(Block block, int id) {
    super(block, id);
  }

  FrameScope frameScope() {
    return (FrameScope) block.frame;
  }

  /** The resources of this task or of the nearest holder above it, or null. */
  public @Nullable ResourceClaims nearestHolder() {
    return is(Flags.HELD) ? (ResourceClaims) claims() : null;
  }

  @Override
  public TaskScope task() {
    return this;
  }

  @Override
  public @Nullable Pusher pusherIfCurrent() {
    int thread = threadIndex;
    return thread < 0 ? null : frameScope().pusherIfRuns(thread, is(Flags.ROOT) ? 0 : id);
  }

  @Override
  public boolean isCurrentScope() {
    return pusherIfCurrent() != null;
  }

  @Override
  public <T> T scratch(PayloadType<T> type) {
    return frameScope().frames.context(threadIndex).runner.scratch(type);
  }

  @Override
  public boolean isDone() {
    frameScope().frames.access.checkPoll(this);
    return done();
  }

  @Override
  public void cancel() {
    FrameScope frame = frameScope();
    if (frame.kind != FrameKind.DETACHED || !is(Flags.ADOPTED) || origin != frame.root.id) {
      throw Refusals.notDetached(this);
    }
    frame.cancel();
  }

  @Override
  public List<String> provenance() {
    Task task = is(Flags.HIDDEN) ? frame().tasks.get(origin) : this;
    List<String> lines = GraphRecord.describeGraphsAround(task);
    Lineage known = ((TaskScope) task).lineage;
    if (known != null && known.pushedAt() != null) {
      lines.add("pushed at " + known.pushedAt());
    }
    return lines;
  }

  @Override
  protected void clearRareState(boolean handleMayBeKept) {
    super.clearRareState(handleMayBeKept);
    lineage = null;
  }

  @Override
  public String toString() {
    return Names.of(this);
  }
}
