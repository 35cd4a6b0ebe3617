package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Bodies.awaiting;
import static weft.contract.Expect.failureOf;
import static weft.contract.Expect.refused;
import static weft.contract.Expect.staysBlocked;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import weft.Frame;
import weft.Scheduler;
import weft.TaskFailedException;
import weft.TaskFuture;
import weft.spi.PayloadType;
import weft.spi.Push;
import weft.spi.TaskType;

/** Writers, readers and payloads. */
class FutureTest {
  @EachScheduler
  void readerStartsAfterEveryWriter(Scheduler scheduler) {
    var log = new Log();
    for (int held = 0; held < 3; held++) {
      var gate = new Gate();
      try (Frame frame = scheduler.beginFrame()) {
        TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
        Stubs.append(held == 0 ? gate.behind(frame) : frame, numbers, 1);
        Stubs.merge(held == 1 ? gate.behind(frame) : frame, "merge", numbers, part -> part.add(2));
        (held == 2 ? gate.behind(frame) : frame).signal(numbers).push("signal", NOTHING);
        staysBlocked(frame, Stubs.print(frame, numbers, log));
        gate.open();
      }
    }
    log.is("[1, 2]", "[1, 2]", "[1, 2]");
  }

  @EachScheduler
  void readerWaitsForTheChildrenOfAWriter(Scheduler scheduler) {
    var log = new Log();
    TaskType writer =
        Stubs.type(
            "writer",
            1,
            TaskType.SCOPE,
            call -> {
              Numbers out = call.payload(0);
              call.scope().push("child", scope -> out.add(5));
            });
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
      Push.task(frame, writer).writeFuture(numbers, Numbers.TYPE).submit();
      Stubs.append(frame, numbers, 6);
      Push.task(frame, writer).mergeFuture(numbers, Numbers.TYPE, Numbers::addAll).submit();
      Stubs.print(frame, numbers, log);
    }
    log.is("[5, 6, 5]");
  }

  @EachScheduler
  void inPlaceWritersRunInPushOrder(Scheduler scheduler) {
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
      Stubs.append(gate.behind(frame), numbers, 0);
      for (int i = 1; i < 500; i++) {
        Stubs.append(frame, numbers, i);
      }
      staysBlocked(frame, numbers);
      gate.open();
      frame.await(numbers);
      assertEquals(IntStream.range(0, 500).boxed().toList(), numbers.get().toList());
    }
  }

  @EachScheduler(threads = {2, 8})
  void signallersMergingWritersAndReadersOverlap(Scheduler scheduler) {
    var signallers = awaiting(new CountDownLatch(2));
    var mergers = awaiting(new CountDownLatch(2));
    var readers = awaiting(new CountDownLatch(2));
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
      frame.await(
          frame.combine(
              frame.signal(numbers).push("a", signallers),
              frame.signal(numbers).push("b", signallers)));
      Stubs.merge(frame, "c", numbers, part -> mergers.run(frame));
      Stubs.merge(frame, "d", numbers, part -> mergers.run(frame));
      Stubs.read(frame, "e", numbers, in -> readers.run(frame));
      Stubs.read(frame, "f", numbers, in -> readers.run(frame));
    }
  }

  @EachScheduler
  void partsAreFoldedInPushOrderThenIndexOrder(Scheduler scheduler) {
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
      Stubs.append(frame, numbers, -4);
      Stubs.merge(gate.behind(frame), "late", numbers, part -> part.add(-3));
      frame.await(Stubs.merge(frame, "early", numbers, part -> part.add(-2)));
      Stubs.append(frame, numbers, -1);
      Stubs.mergeIndices(frame, numbers, 5000);
      Stubs.mergeIndices(frame, numbers, 0);
      Stubs.append(frame, numbers, 5000);
      gate.open();
      frame.await(numbers);
      assertEquals(IntStream.rangeClosed(-4, 5000).boxed().toList(), numbers.get().toList());
    }
  }

  @EachScheduler
  void oneLoopMergesIntoTwoFutures(Scheduler scheduler) {
    TaskType split =
        Stubs.type(
            "split",
            2,
            TaskType.LOOP,
            call -> {
              for (int i = call.start(); i < call.end(); i++) {
                call.<Numbers>payload(i % 2).add(i);
              }
            });
    var log = new Log();
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Numbers> even = FutureOf.numbers(frame);
      TaskFuture<Numbers> odd = FutureOf.numbers(frame);
      Push.task(frame.batch(3), split)
          .mergeFuture(even, Numbers.TYPE, Numbers::addAll)
          .mergeFuture(odd, Numbers.TYPE, Numbers::addAll)
          .count(10)
          .submit();
      Stubs.print(frame.after(Stubs.print(frame, even, log)), odd, log);
    }
    log.is("[0, 2, 4, 6, 8]", "[1, 3, 5, 7, 9]");
  }

  @EachScheduler
  void signalAndAfterOrderTasksWithNoPayload(Scheduler scheduler) {
    var log = new Log();
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Void> rendered = frame.createFuture();
      Push.task(gate.behind(frame), Stubs.type("game", 0, 0, call -> log.add("game")))
          .signalFuture(rendered)
          .submit();
      staysBlocked(
          frame,
          Push.task(frame, Stubs.type("ui", 0, 0, call -> log.add("ui")))
              .afterFuture(rendered)
              .submit());
      gate.open();
      frame.await(rendered);
      assertNull(rendered.get());
    }
    log.is("game", "ui");
  }

  @EachScheduler
  @SuppressWarnings("NullAway") // A task may return null.
  void returnedValueIsThePayload(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<String> text = Stubs.supply(frame, "text", () -> "value");
      TaskFuture<String> none = Stubs.supply(frame, "none", () -> null);
      var whole =
          Push.task(frame, Stubs.type("int", 0, 0, call -> call.result(-7))).submit(FutureOf.INT);
      var half =
          Push.task(
                  frame, Stubs.type("half", 1, 0, call -> call.result(call.payloadAsLong(0) / 2f)))
              .readFuture(whole, null)
              .submit(FutureOf.FLOAT);
      var negative =
          Push.task(
                  frame, Stubs.type("sign", 1, 0, call -> call.result(call.payloadAsDouble(0) < 0)))
              .readFuture(half, null)
              .submit(FutureOf.BOOLEAN);
      frame.await(frame.combine(text, none, negative));
      assertEquals("value", text.get());
      assertNull(none.get());
      assertEquals(Integer.valueOf(-7), whole.get());
      assertEquals(-7, whole.asLong());
      assertEquals(Float.valueOf(-3.5f), half.get());
      assertEquals(-3.5, half.asDouble());
      assertTrue(negative.get());
      assertTrue(negative.asBoolean());
    }
  }

  @EachScheduler
  void boxedAndUnboxedPayloadsAreInterchangeable(Scheduler scheduler) {
    var log = new Log();
    TaskType both =
        Stubs.type(
            "both", 1, 0, call -> log.add(call.<Integer>payload(0) + " " + call.payloadAsLong(0)));
    try (Frame frame = scheduler.beginFrame()) {
      Push.task(frame, both).readFuture(FutureOf.INT.ofLong(frame, 1000), null).submit();
      Push.task(frame, both).readFuture(FutureOf.INT.of(frame, 2000), null).submit();
      Push.task(frame, both)
          .readFuture(frame.when(CompletableFuture.completedFuture(3000)), null)
          .submit();
      assertEquals(0.5f, FutureOf.FLOAT.ofDouble(frame, 0.5).get());
      assertTrue(FutureOf.BOOLEAN.ofBoolean(frame, true).get());
    }
    log.isInAnyOrder("1000 1000", "2000 2000", "3000 3000");
  }

  @EachScheduler
  void callersObjectIsOpenToWritersAndNeverResetOrPooled(Scheduler scheduler) {
    var mine = new Numbers();
    for (int i = 0; i < 5; i++) {
      try (Frame frame = scheduler.beginFrame()) {
        TaskFuture<Numbers> wrapped = FutureOf.NUMBERS.of(frame, mine);
        Stubs.append(frame, wrapped, i);
        Stubs.merge(frame, "merge", wrapped, part -> part.add(9));
        Stubs.write(frame, "other", FutureOf.numbers(frame), out -> assertNotSame(mine, out));
      }
    }
    assertEquals(List.of(0, 9, 1, 9, 2, 9, 3, 9, 4, 9), mine.toList());
  }

  @EachScheduler
  void firstWriterNeverSeesAnEarlierFrame(Scheduler scheduler) {
    Stubs.Body<Numbers> first =
        out -> {
          assertEquals(0, out.size());
          out.add(1);
        };
    for (int i = 0; i < 10; i++) {
      Frame frame = scheduler.beginFrame();
      Stubs.write(frame, "inPlace", FutureOf.numbers(frame), first);
      Stubs.merge(frame, "part", FutureOf.numbers(frame), first);
      Stubs.merge(
          frame,
          "spoiler",
          FutureOf.numbers(frame),
          part -> {
            first.run(part);
            throw new IOException();
          });
      TaskFailedException failure = failureOf("spoiler", frame::close);
      assertInstanceOf(IOException.class, failure.getCause());
    }
  }

  @EachScheduler
  void payloadWithNoResetIsNewEachTime(Scheduler scheduler) {
    var unpooled = new PayloadType<>(Object::new, null);
    var type = FutureOf.type("Future_Object", unpooled);
    Set<Object> seen = ConcurrentHashMap.newKeySet();
    for (int i = 0; i < 10; i++) {
      try (Frame frame = scheduler.beginFrame()) {
        Push.task(frame, Stubs.onPayload("write", seen::add))
            .writeFuture(type.create(frame), unpooled)
            .submit();
      }
    }
    assertEquals(10, seen.size());
  }

  @EachScheduler
  void unwrittenFutureIsDoneAndEmpty(Scheduler scheduler) {
    var log = new Log();
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Numbers> decals = FutureOf.numbers(frame);
      frame.await(Stubs.print(frame, decals, log));
      assertTrue(decals.isDone());
      assertEquals(0, decals.get().size());
      TaskFuture<Numbers> awaited = FutureOf.numbers(frame);
      frame.await(awaited);
      assertEquals(0, awaited.get().size());
      TaskFuture<Numbers> signalled = FutureOf.numbers(frame);
      frame.signal(signalled).push("signal", NOTHING);
      Stubs.print(frame, signalled, log);
    }
    log.is("[]", "[]");
  }

  @EachScheduler
  void readOfAnUnwrittenFutureIsRefusedIfNoPayloadCanBeBuilt(Scheduler scheduler) {
    var log = new Log();
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<String> text = FutureOf.STRING.create(frame);
      refused(
          () ->
              Push.task(frame, Stubs.onPayload("reader", log::add)).readFuture(text, null).submit(),
          "reader",
          "Future_String");
      log.push(frame.signal(text), "signal");
      log.push(frame.after(text), "after");
    }
    log.is("signal", "after");
  }

  @EachScheduler
  void getNeverBlocks(Scheduler scheduler) {
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
      Stubs.append(gate.behind(frame), numbers, 1);
      assertFalse(numbers.isDone());
      refused(numbers::get, "Future_Numbers", "await");
      Stubs.append(frame, numbers, 2);
      gate.open();
      frame.await(numbers);
      assertEquals(List.of(1, 2), numbers.get().toList());
    }
  }

  @EachScheduler
  void getOfAFutureThatNothingWroteNeedsNoAwait(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
      assertEquals(0, numbers.get().size());
      refused(() -> Stubs.append(frame, numbers, 1), "sealed", "get()");
    }
  }
}
