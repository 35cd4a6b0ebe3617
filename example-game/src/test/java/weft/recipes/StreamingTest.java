package weft.recipes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.Queues;
import weft.Scheduler;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StreamingTest {
  private static final class Counted implements Streaming.Terrain {
    int generated;
    int uploaded;

    @Override
    public float[] generate(int tile) {
      generated++;
      return new float[0];
    }

    @Override
    public void upload(int tile, float[] heights) {
      uploaded++;
    }
  }

  @Test
  void ninthTileStartsOnceOneIsUploaded() {
    var terrain = new Counted();
    try (Scheduler scheduler = Scheduler.builder().threads(1).manualQueue("uploads").build()) {
      Tasks_Streaming.pushStream(scheduler.detached(), terrain, 256);
      scheduler.queue(Queues.BACKGROUND).drain();
      assertEquals(8, terrain.generated);
      scheduler.queue("uploads").drain(Duration.ZERO);
      scheduler.queue(Queues.BACKGROUND).drain();
      assertEquals(9, terrain.generated);
    }
  }

  @Test
  void streamEndsWithNoWorker() {
    var terrain = new Counted();
    try (Scheduler scheduler = Scheduler.builder().threads(1).manualQueue("uploads").build()) {
      Streaming.play(scheduler, terrain, scope -> {});
    }
    assertEquals(256, terrain.uploaded);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 8})
  void framesGoOnWhileEightTilesAtMostAreUnderWay(int threads) {
    Thread main = Thread.currentThread();
    var frames = new Semaphore(0);
    var underWay = new Semaphore(8);
    Set<Integer> uploaded = new HashSet<>();
    List<String> faults = new CopyOnWriteArrayList<>();
    var terrain =
        new Streaming.Terrain() {
          @Override
          public float[] generate(int tile) {
            if (!underWay.tryAcquire()) {
              faults.add("more than eight at tile " + tile);
            }
            if (Thread.currentThread() == main) {
              faults.add("a frame waited for tile " + tile);
            } else {
              frames.drainPermits();
              frames.acquireUninterruptibly(); // A tile takes longer than a frame.
            }
            return new float[] {tile};
          }

          @Override
          public void upload(int tile, float[] heights) {
            if (Thread.currentThread() != main || !uploaded.add((int) heights[0])) {
              faults.add("bad upload of tile " + tile);
            }
            underWay.release();
          }
        };
    try (Scheduler scheduler =
        Scheduler.builder().threads(threads).manualQueue("uploads").build()) {
      Streaming.play(scheduler, terrain, scope -> frames.release());
    }
    assertEquals(List.of(), faults);
    assertEquals(256, uploaded.size());
  }
}
