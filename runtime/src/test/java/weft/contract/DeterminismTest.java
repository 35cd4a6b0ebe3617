package weft.contract;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import weft.Frame;
import weft.Scheduler;
import weft.TaskBody;
import weft.spi.PayloadType;
import weft.spi.Push;
import weft.spi.TaskType;

/** A program that declares its data gives one result on every scheduler. */
class DeterminismTest {
  @EachScheduler
  void declaredProgramGivesTheResultOfRunningItInPushOrder(Scheduler scheduler) {
    long[][] parallel = new long[8][1];
    long[][] sequential = new long[8][1];
    var random = new Random(1);
    for (int round = 0; round < 5; round++) {
      try (Frame frame = scheduler.beginFrame()) {
        for (int i = 0; i < 300; i++) {
          int from = random.nextInt(8);
          int to = random.nextInt(8);
          mix(sequential[from], sequential[to]);
          TaskBody step = scope -> mix(parallel[from], parallel[to]);
          boolean nested = random.nextBoolean();
          frame
              .reads(parallel[from])
              .writes(parallel[to])
              .push(
                  "step", nested ? scope -> scope.writes(parallel[to]).push("child", step) : step);
        }
      }
    }
    assertArrayEquals(sequential, parallel);
  }

  private static void mix(long[] from, long[] to) {
    to[0] = to[0] * 31 + from[0] * 17 + 1;
  }

  @EachScheduler
  void mergedFloatSumIsExactWithAFixedBatch(Scheduler scheduler) {
    float expected = 0;
    for (int start = 0; start < 10_000; start += 64) {
      expected += harmonic(start, Math.min(10_000, start + 64));
    }
    var sum = new PayloadType<>(() -> new float[1], used -> used[0] = 0);
    TaskType add =
        Stubs.type(
            "add",
            1,
            TaskType.LOOP,
            call -> call.<float[]>payload(0)[0] += harmonic(call.start(), call.end()));
    try (Frame frame = scheduler.beginFrame()) {
      var total = FutureOf.type("Future_ArrayOf_float", sum).create(frame);
      Push.task(frame.batch(64), add)
          .mergeFuture(total, sum, (into, part) -> into[0] += part[0])
          .count(10_000)
          .submit();
      frame.await(total);
      assertEquals(expected, total.get()[0]);
    }
  }

  private static float harmonic(int start, int end) {
    float sum = 0;
    for (int i = start; i < end; i++) {
      sum += 1f / (i + 1);
    }
    return sum;
  }
}
