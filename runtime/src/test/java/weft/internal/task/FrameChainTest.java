package weft.internal.task;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.Launch;
import weft.Queues;
import weft.Scheduler;
import weft.Scope;

/** A task that pushes itself into frame after frame keeps none of the earlier ones alive. */
class FrameChainTest {
  private static final int LINKS = 20;

  private WeakReference<FrameState> early;
  private int links;
  private boolean collected;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void detachedFrames(boolean checks) {
    try (Scheduler scheduler = Scheduler.builder().threads(1).checks(checks).build()) {
      scheduler.detached().push("link", scope -> link(scope, Scope::detached));
      assertEquals(LINKS, scheduler.queue(Queues.WORK).drain());
    }
    assertTrue(collected);
  }

  /** With checks off, these frames are pooled. */
  @Test
  void framesOfALoop() {
    try (Scheduler scheduler = Scheduler.builder().threads(1).checks(true).build()) {
      scheduler.run(scope -> link(scope, Scope::nextFrame));
    }
    assertTrue(collected);
  }

  private void link(Scope scope, Function<Scope, Launch> next) {
    if (++links == 3) {
      early = new WeakReference<>(((Task) scope).frame());
    }
    if (links < LINKS) {
      next.apply(scope).push("link", following -> link(following, next));
    } else {
      System.gc();
      collected = early.refersTo(null);
    }
  }
}
