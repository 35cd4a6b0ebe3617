package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Expect.failureOf;

import weft.Frame;
import weft.Launch;
import weft.Scheduler;
import weft.spi.Call;
import weft.spi.FutureType;
import weft.spi.Push;
import weft.spi.Reduction;

/** A parallel for that folds the results of its batches. */
class ReductionTest {
  private static <T> FutureOf<T> reduce(
      Frame frame,
      Launch launch,
      Reduction how,
      int count,
      FutureType<T, FutureOf<T>> type,
      Stubs.Body<Call> batch) {
    FutureOf<T> result = Push.task(launch, Stubs.reducing(how, batch)).count(count).submit(type);
    frame.await(result);
    return result;
  }

  private static long ofIndices(Frame frame, Reduction how, int count) {
    return reduce(
            frame, frame.batch(1), how, count, FutureOf.INT, call -> call.result(call.start() - 3))
        .asLong();
  }

  private static boolean ofTruths(Frame frame, Reduction how, int count, int trueBelow) {
    return reduce(
            frame,
            frame.batch(1),
            how,
            count,
            FutureOf.BOOLEAN,
            call -> call.result(call.start() < trueBelow))
        .asBoolean();
  }

  @EachScheduler
  void eachOperationFoldsEveryBatch(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      assertEquals(4650, ofIndices(frame, Reduction.SUM, 100));
      assertEquals(-3, ofIndices(frame, Reduction.MIN, 100));
      assertEquals(-2, ofIndices(frame, Reduction.MAX, 2));
      assertTrue(ofTruths(frame, Reduction.ANY, 100, 1));
      assertFalse(ofTruths(frame, Reduction.ANY, 100, 0));
      assertTrue(ofTruths(frame, Reduction.ALL, 100, 100));
      assertFalse(ofTruths(frame, Reduction.ALL, 100, 99));
    }
  }

  @EachScheduler
  void noIndicesGiveTheIdentity(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      assertEquals(0, ofIndices(frame, Reduction.SUM, 0));
      assertEquals(Integer.MAX_VALUE, ofIndices(frame, Reduction.MIN, 0));
      assertEquals(Integer.MIN_VALUE, ofIndices(frame, Reduction.MAX, 0));
      assertFalse(ofTruths(frame, Reduction.ANY, 0, 0));
      assertTrue(ofTruths(frame, Reduction.ALL, 0, 0));
    }
  }

  @EachScheduler
  void batchesOfAnySizeCoverEachIndexOnce(Scheduler scheduler) {
    for (int count : new int[] {100_000, 1, 7, 1000, 3}) {
      try (Frame frame = scheduler.beginFrame()) {
        assertEquals(
            count,
            reduce(
                    frame,
                    frame,
                    Reduction.SUM,
                    count,
                    FutureOf.INT,
                    call -> call.result(call.end() - call.start()))
                .asLong());
      }
    }
  }

  @EachScheduler
  void floatsAreAddedInTheOrderOfTheirIndices(Scheduler scheduler) {
    float expected = 0;
    for (int i = 1; i <= 500; i++) {
      expected += 1f / i;
    }
    try (Frame frame = scheduler.beginFrame()) {
      assertEquals(
          expected,
          reduce(
                  frame,
                  frame.batch(1),
                  Reduction.SUM,
                  500,
                  FutureOf.FLOAT,
                  call -> call.result(1f / (call.start() + 1)))
              .asDouble());
    }
  }

  @EachScheduler
  void batchThatThrowsFailsTheResult(Scheduler scheduler) {
    Frame frame = scheduler.beginFrame();
    failureOf(
        "reduce",
        () ->
            reduce(
                frame,
                frame.batch(1),
                Reduction.SUM,
                9,
                FutureOf.INT,
                call -> call.result(1 / (call.start() - 5))));
    failureOf("reduce", frame::close);
  }
}
