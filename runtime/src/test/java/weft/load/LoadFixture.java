package weft.load;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import weft.Scheduler;

/** What the loader's tests share: a log of calls, the logger's messages, and clean-up. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class LoadFixture {
  private static final Logger LOGGER = Logger.getLogger("weft.load");

  final List<String> log = Collections.synchronizedList(new ArrayList<>());
  final List<LogRecord> logged = Collections.synchronizedList(new ArrayList<>());
  final CountDownLatch entered = new CountDownLatch(1);
  final CountDownLatch gate = new CountDownLatch(1);
  Scheduler scheduler;

  private final Handler handler =
      new Handler() {
        @Override
        public void publish(LogRecord message) {
          logged.add(message);
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
      };

  @BeforeEach
  void listen() {
    LOGGER.setUseParentHandlers(false);
    LOGGER.addHandler(handler);
  }

  @AfterEach
  void cleanUp() {
    LOGGER.removeHandler(handler);
    LOGGER.setUseParentHandlers(true);
    gate.countDown();
    if (scheduler != null) {
      scheduler.close();
    }
  }

  Probe asset(String name, Probe... needs) {
    return new Probe(name, log, needs);
  }

  /** An asset that stops in one call until the gate opens. */
  Probe gated(String name, String call, Probe... needs) {
    return asset(name, needs)
        .on(
            call,
            load -> {
              entered.countDown();
              gate.await();
            });
  }

  Load.Builder builder(int threads, Asset<?, ?>... assets) {
    if (scheduler == null) {
      scheduler = Scheduler.builder().threads(threads).build();
    }
    Load.Builder builder = Load.builder(scheduler);
    for (Asset<?, ?> asset : assets) {
      builder.add(asset);
    }
    return builder;
  }

  void updateUntilEntered(Load load) {
    while (entered.getCount() > 0) {
      load.update();
    }
  }

  static void finish(Load load) {
    while (!load.update()) {
      Thread.onSpinWait();
    }
  }

  List<String> calls(String prefix) {
    return List.copyOf(log).stream().filter(call -> call.startsWith(prefix)).toList();
  }
}
