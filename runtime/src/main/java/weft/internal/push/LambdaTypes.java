package weft.internal.push;

import static java.util.Objects.requireNonNull;

import weft.FiberBody;
import weft.IndexBody;
import weft.TaskBody;
import weft.internal.task.Merge;
import weft.internal.task.NamedInSlot;
import weft.spi.Call;
import weft.spi.TaskType;

/** The task types of the runtime's own. Slot 0 of each holds the name, and slot 1 the body. */
public final class LambdaTypes {
  static final int BODY = 1;
  static final int SLOTS = 2;

  static final TaskType TASK =
      new NamedInSlot(SLOTS, TaskType.SCOPE) {
        @Override
        public void run(Call call) throws Exception {
          call.<TaskBody>reference(BODY).run(call.scope());
        }
      };

  static final TaskType FIBER =
      new NamedInSlot(SLOTS, TaskType.FIBER) {
        @Override
        public void run(Call call) throws Exception {
          call.<FiberBody>reference(BODY).run(call.fiber());
        }
      };

  static final TaskType FOR =
      new NamedInSlot(SLOTS, TaskType.LOOP) {
        @Override
        public void run(Call call) throws Exception {
          IndexBody body = call.reference(BODY);
          int index = call.start();
          try {
            for (int end = call.end(); index < end; index++) {
              body.run(index);
            }
          } catch (Throwable thrown) {
            call.failedAt(index);
            throw thrown;
          }
        }
      };

  /** Also the type of a {@code combine}, which never runs. */
  static final TaskType FOLD =
      new NamedInSlot(SLOTS, 0) {
        @Override
        public void run(Call call) throws Throwable {
          call.<Merge>reference(BODY).fold();
        }
      };

  private LambdaTypes() {}

  public static void check(String name, Object body) {
    requireNonNull(name, "name");
    requireNonNull(body, "body");
  }
}
