package weft;

import static java.util.Objects.requireNonNull;

import weft.spi.Call;
import weft.spi.TaskType;

/** The task types of the runtime's own. Slot 0 of each holds the name, and slot 1 the body. */
abstract class Bodies extends TaskType {
  static final Bodies TASK =
      new Bodies(SCOPE) {
        @Override
        public void run(Call call) throws Exception {
          call.<TaskBody>reference(1).run(call.scope());
        }
      };

  static final Bodies PAUSABLE =
      new Bodies(FIBER) {
        @Override
        public void run(Call call) throws Exception {
          call.<FiberBody>reference(1).run(call.fiber());
        }
      };

  static final Bodies FOR =
      new Bodies(LOOP) {
        @Override
        public void run(Call call) throws Exception {
          IndexBody body = call.reference(1);
          for (int i = call.start(), end = call.end(); i < end; i++) {
            body.run(i);
          }
        }
      };

  static final Bodies FOLD =
      new Bodies(0) {
        @Override
        public void run(Call call) throws Throwable {
          call.<Merge>reference(1).fold();
        }
      };

  private Bodies(int traits) {
    super("a task", 2, traits, "", 0);
  }

  static void check(String name, Object body) {
    requireNonNull(name, "name");
    requireNonNull(body, "body");
  }
}
