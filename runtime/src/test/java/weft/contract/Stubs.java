package weft.contract;

import java.util.concurrent.Callable;
import weft.Launch;
import weft.TaskBody;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.spi.Call;
import weft.spi.Push;
import weft.spi.Reduction;
import weft.spi.TaskType;

/** Push stubs over {@code weft.spi}, each with a body that the test supplies. */
final class Stubs {
  interface Body<T> {
    void run(T value) throws Exception;
  }

  private Stubs() {}

  static TaskType type(String name, int slots, int traits, Body<Call> body) {
    return new TaskType(name, slots, traits, "", 0) {
      @Override
      public void run(Call call) throws Exception {
        body.run(call);
      }
    };
  }

  /** A parallel for whose batches each set a result. */
  static TaskType reducing(Reduction reduction, Body<Call> body) {
    return new TaskType("reduce", 0, TaskType.LOOP, "", 0) {
      @Override
      public void run(Call call) throws Exception {
        body.run(call);
      }

      @Override
      public Reduction reduction() {
        return reduction;
      }
    };
  }

  static TaskHandle write(Launch launch, String name, TaskFuture<Numbers> out, Body<Numbers> body) {
    return Push.task(launch, onPayload(name, body)).writeFuture(out, Numbers.TYPE).submit();
  }

  /** An in-place writer of one number. */
  static TaskHandle append(Launch launch, TaskFuture<Numbers> out, int value) {
    return write(launch, "append", out, numbers -> numbers.add(value));
  }

  static TaskHandle merge(Launch launch, String name, TaskFuture<Numbers> out, Body<Numbers> body) {
    return Push.task(launch, onPayload(name, body))
        .mergeFuture(out, Numbers.TYPE, Numbers::addAll)
        .submit();
  }

  /** A merging parallel for that adds each of its indices. */
  static TaskHandle mergeIndices(Launch launch, TaskFuture<Numbers> out, int count) {
    return Push.task(launch, MERGE_INDICES)
        .mergeFuture(out, Numbers.TYPE, Numbers::addAll)
        .count(count)
        .submit();
  }

  static TaskHandle read(Launch launch, String name, TaskFuture<Numbers> in, Body<Numbers> body) {
    return Push.task(launch, onPayload(name, body)).readFuture(in, Numbers.TYPE).submit();
  }

  /** A reader that logs what it finds. */
  static TaskHandle print(Launch launch, TaskFuture<Numbers> in, Log log) {
    return read(launch, "print", in, numbers -> log.add(numbers.toList().toString()));
  }

  static TaskFuture<String> supply(Launch launch, String name, Callable<String> body) {
    return Push.task(launch, type(name, 0, 0, call -> call.result(body.call())))
        .submit(FutureOf.STRING);
  }

  /** A task that has one argument and a scope. */
  static TaskHandle pass(Launch launch, String name, Object argument, TaskBody body) {
    return Push.task(launch, type(name, 1, TaskType.SCOPE, call -> body.run(call.scope())))
        .argument(argument)
        .submit();
  }

  /** A parallel for that is called once for each batch, and has a scope. */
  static TaskHandle batches(Launch launch, String name, int count, Body<Call> body) {
    return Push.task(launch, type(name, 0, TaskType.LOOP | TaskType.SCOPE, body))
        .count(count)
        .submit();
  }

  static <T> TaskType onPayload(String name, Body<T> body) {
    return type(name, 1, 0, call -> body.run(call.<T>payload(0)));
  }

  private static final TaskType MERGE_INDICES =
      type(
          "mergeIndices",
          1,
          TaskType.LOOP,
          call -> {
            Numbers part = call.payload(0);
            for (int i = call.start(); i < call.end(); i++) {
              part.add(i);
            }
          });
}
