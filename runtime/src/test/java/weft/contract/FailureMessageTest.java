package weft.contract;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Bodies.throwing;
import static weft.contract.Expect.failureOf;
import static weft.contract.Expect.mentions;

import weft.Frame;
import weft.Scheduler;

/** A failure says where in the frame it happened. */
class FailureMessageTest {
  @EachScheduler
  void loopNamesTheIndexThatThrew(Scheduler scheduler) {
    Frame frame = scheduler.beginFrame();
    frame.parallelFor("cull", 1000, i -> assertTrue(i != 617));
    mentions(failureOf("cull", frame::close), "at index 617");
  }

  @EachScheduler
  void batchThatDoesNotTellItsIndexNamesItsRange(Scheduler scheduler) {
    Frame frame = scheduler.beginFrame();
    Stubs.batches(frame.batch(10), "cull", 100, call -> assertTrue(call.start() != 30));
    mentions(failureOf("cull", frame::close), "from 30 to 39");
  }

  @EachScheduler(checks = true)
  void withChecksOnItNamesTheLineThatPushedTheTask(Scheduler scheduler) {
    Frame frame = scheduler.beginFrame();
    int line = new Throwable().getStackTrace()[0].getLineNumber() + 1;
    frame.push("save", throwing());
    mentions(failureOf("save", frame::close), "pushed at", "FailureMessageTest.java:" + line);
  }
}
