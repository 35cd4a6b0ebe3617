package weft.endurance;

import weft.Launch;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.spi.Call;
import weft.spi.FutureType;
import weft.spi.PayloadType;
import weft.spi.Push;
import weft.spi.TaskType;

/** A count that serves as a payload and as a resource, with stubs like the generated ones. */
final class Tally {
  private static final PayloadType<Tally> TYPE = new PayloadType<>(Tally::new, t -> t.count = 0);
  static final FutureType<Tally, Future> FUTURE =
      new FutureType<>("Future_Tally", Future::new, TYPE, null);

  private static final TaskType WRITE =
      new TaskType("write", 1) {
        @Override
        public void run(Call call) {
          call.<Tally>payload(0).count++;
        }
      };
  private static final TaskType MERGE =
      new TaskType("merge", 1, TaskType.LOOP, "", 0) {
        @Override
        public void run(Call call) {
          call.<Tally>payload(0).count += call.end() - call.start();
        }
      };
  private static final TaskType COLLECT =
      new TaskType("collect", 2) {
        @Override
        public void run(Call call) {
          call.<Tally>reference(1).count += call.<Tally>payload(0).count;
        }
      };

  /** Plain memory: only the runtime's ordering keeps it right. */
  long count;

  static final class Future extends TaskFuture<Tally> {}

  /** Adds one in place. */
  static TaskHandle write(Launch launch, Future out) {
    return Push.task(launch, WRITE).writeFuture(out, TYPE).submit();
  }

  /** Adds one for each index of a parallel for. */
  static TaskHandle merge(Launch launch, Future out, int count) {
    return Push.task(launch, MERGE)
        .mergeFuture(out, TYPE, (whole, part) -> whole.count += part.count)
        .count(count)
        .submit();
  }

  /** Adds a future's count to a resource. */
  static TaskHandle collect(Launch launch, Future in, Tally total) {
    return Push.task(launch, COLLECT).readFuture(in, TYPE).writeResource(total).submit();
  }
}
