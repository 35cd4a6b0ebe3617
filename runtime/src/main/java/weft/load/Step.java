package weft.load;

import org.jspecify.annotations.Nullable;
import weft.TaskHandle;

/** One stage of one asset, from when it is due until it has run. Guarded by the pipeline's lock. */
final class Step {
  /** The stages, in order, with an asset's state before and during each. */
  enum Stage {
    PREPARE(Entry.State.TO_PREPARE, Entry.State.PREPARING),
    CREATE(Entry.State.TO_CREATE, Entry.State.CREATING),
    FINISH(Entry.State.TO_FINISH, Entry.State.FINISHING);

    static final int COUNT = values().length;

    final Entry.State due;
    final Entry.State running;

    Stage(Entry.State due, Entry.State running) {
      this.due = due;
      this.running = running;
    }
  }

  final Entry<?, ?> entry;
  final Stage stage;

  /** The task that was pushed for it, if one was. */
  @Nullable TaskHandle task;

  /** The thread that has claimed it. */
  @Nullable Thread thread;

  long claimedAt;

  /** Whether it may be touching a created value, which must then not be disposed. */
  boolean usesValues;

  boolean interruptedByClose;

  /** Whether it called {@code close}, which it must carry out once it has ended. */
  boolean closes;

  Step(Entry<?, ?> entry, Stage stage) {
    this.entry = entry;
    this.stage = stage;
    this.usesValues = stage != Stage.PREPARE;
    entry.state = stage.due;
  }

  boolean isOnThisThread() {
    return Thread.currentThread().equals(thread);
  }

  /** Runs the asset's code, without the lock, and returns what it threw. */
  @Nullable Throwable run(Load load) {
    try {
      switch (stage) {
        case PREPARE -> entry.prepare(load);
        case CREATE -> entry.create();
        case FINISH -> {
          entry.finish();
          entry.release();
        }
      }
      return null;
    } catch (Throwable thrown) {
      return abandon(thrown);
    }
  }

  /** Releases what the failed asset holds, without the lock, and returns the cause. */
  Throwable abandon(Throwable cause) {
    try {
      entry.release();
    } catch (Throwable thrown) {
      if (!thrown.equals(cause)) {
        cause.addSuppressed(thrown);
      }
    }
    return cause;
  }
}
