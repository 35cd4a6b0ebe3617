package weft.contract;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.Frame;
import weft.Launch;
import weft.Queues;
import weft.Scheduler;
import weft.TaskBody;
import weft.TaskFailedException;

/** Programs that need a JVM of their own: one with a single processor, or with a full heap. */
class SmallJvmTest {
  @TempDir Path folder;

  @Test
  void oneProcessorRunsTheDefaultSchedulerAndAnOversubscribedOne() throws Exception {
    assertEquals(
        List.of("1 thread(s): 4950", "4 thread(s): 4950"),
        outputOf(OneProcessor.class, "-XX:ActiveProcessorCount=1", "-XX:+UseSerialGC"));
  }

  @Test
  void outOfMemoryInATaskIsAFailureLikeAnyOther() throws Exception {
    assertEquals(
        Collections.nCopies(4, "hoarder: OutOfMemoryError, then usable"),
        outputOf(FullHeap.class, "-Xmx24m", "-XX:+UseSerialGC"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"G1", "Parallel", "Serial", "Z"})
  void heapThatStaysFullFailsTheFrameTimeAfterTime(String collector) throws Exception {
    assertEquals(
        Collections.nCopies(3, "out of memory, then usable"),
        outputOf(Leak.class, "-Xmx48m", "-XX:+Use" + collector + "GC"));
  }

  @Test
  void frameFailsEvenIfNothingIsLeftOfTheReserve() throws Exception {
    assertEquals(
        Collections.nCopies(4, "out of memory, then usable"),
        outputOf(LastByte.class, "-Xmx16m", "-XX:+UseSerialGC"));
  }

  @Test
  void frameEndsIfTheSchedulerItselfMeetsTheFullHeap() throws Exception {
    assertEquals(
        List.of("fiber: ended", "locks: ended", "line: ended"),
        outputOf(FullBetweenTasks.class, "-Xmx16m", "-XX:+UseSerialGC"));
  }

  private List<String> outputOf(Class<?> program, String size, String collector) throws Exception {
    Path output = folder.resolve("output.txt");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = locationOf(Scheduler.class) + File.pathSeparator + locationOf(program);
    Process process =
        new ProcessBuilder(java, size, collector, "-cp", classPath, program.getName())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertTrue(process.waitFor(60, TimeUnit.SECONDS), "hung after: " + Files.readString(output));
    } finally {
      process.destroyForcibly();
    }
    assertEquals(0, process.exitValue(), Files.readString(output));
    return Files.readAllLines(output).stream()
        .filter(line -> !line.startsWith("Picked up "))
        .toList();
  }

  private static Path locationOf(Class<?> type) throws Exception {
    String file = type.getName().replace('.', '/') + ".class";
    Path root = Path.of(requireNonNull(type.getResource("/" + file)).toURI());
    for (int i = 0; i < Path.of(file).getNameCount(); i++) {
      root = requireNonNull(root.getParent());
    }
    return root;
  }

  /** Like {@link Leak}, but a second task takes what the first failure has freed. */
  static final class LastByte {
    private static Object[] cache = {};

    private LastByte() {}

    public static void main(String[] args) {
      TaskBody fill = scope -> fill();
      TaskBody nothing = scope -> {};
      for (int round = 0; round < 4; round++) {
        Scheduler.Builder builder = Scheduler.builder().threads(1 + round / 2);
        try (Scheduler scheduler = builder.checks(round % 2 == 1).build()) {
          try (Frame frame = scheduler.beginFrame()) {
            var pushed = new CountDownLatch(1);
            var gate = frame.push("gate", scope -> pushed.await());
            var first = frame.after(gate).push("first", fill);
            var second = frame.after(first).always().writes(fill).push("second", fill);
            frame.after(second).reads(fill).push("skipped", nothing);
            pushed.countDown();
          } catch (TaskFailedException e) {
            cache = null;
            Leak.printCause(e);
          }
          scheduler.run(scope -> System.out.println(", then usable"));
        }
      }
    }

    private static void fill() {
      for (int size = 1 << 16; true; ) {
        try {
          Object[] link = new Object[size];
          link[0] = cache;
          cache = link;
        } catch (OutOfMemoryError full) {
          size /= 16;
          if (size == 0) {
            throw full;
          }
        }
      }
    }
  }

  /** A body fills the heap and does not fail, so the next to need memory is the scheduler. */
  static final class FullBetweenTasks {
    private FullBetweenTasks() {}

    public static void main(String[] args) {
      TaskBody nothing = scope -> {};
      TaskBody fill = scope -> fillQuietly();
      run(
          "fiber",
          frame ->
              frame.pushFiber(
                  "fiber",
                  fiber -> {
                    var child = fiber.push("child", nothing);
                    fillQuietly();
                    fiber.await(child);
                  }));
      run(
          "locks",
          frame -> {
            Launch launch = frame.after(frame.push("fill", fill));
            for (int i = 0; i < 1000; i++) {
              launch = launch.writes(new Object());
            }
            launch.push("holder", nothing);
          });
      run(
          "line",
          frame -> {
            var gate = new CompletableFuture<Boolean>();
            var open = frame.when(gate);
            frame.detached().writes(gate).push("holder", in -> in.after(open).push("end", nothing));
            var filled = frame.push("fill", fill);
            frame.after(filled).reads(gate).push("waiter", nothing);
            frame.after(filled).on(Queues.BACKGROUND).push("open", scope -> emptyAndOpen(gate));
          });
    }

    private static void emptyAndOpen(CompletableFuture<Boolean> gate) {
      LastByte.cache = null;
      gate.complete(true);
    }

    private static void fillQuietly() {
      try {
        LastByte.fill();
      } catch (OutOfMemoryError expected) {
        // The body goes on.
      }
    }

    private static void run(String name, Consumer<Frame> pushes) {
      try (Scheduler scheduler = Scheduler.builder().threads(1).checks(false).build()) {
        try (Frame frame = scheduler.beginFrame()) {
          pushes.accept(frame);
        } catch (TaskFailedException allowed) {
          // It may fail or succeed, but must end.
        }
        LastByte.cache = null;
      }
      System.out.println(name + ": ended");
    }
  }

  static final class OneProcessor {
    private OneProcessor() {}

    public static void main(String[] args) {
      try (Scheduler scheduler = Scheduler.create()) {
        sum(scheduler);
        scheduler.setThreads(4);
        sum(scheduler);
      }
    }

    private static void sum(Scheduler scheduler) {
      var sum = new AtomicInteger();
      for (int round = 0; round < 100; round++) {
        int value = round;
        scheduler.run(
            scope ->
                scope.pushFiber(
                    "fiber",
                    fiber -> {
                      fiber.await(
                          fiber
                              .on(Queues.BACKGROUND)
                              .parallelFor("wide", value, i -> sum.incrementAndGet()));
                      fiber.runOn(Queues.MAIN, () -> {});
                    }));
      }
      System.out.println(scheduler.threads() + " thread(s): " + sum);
    }
  }

  static final class FullHeap {
    private FullHeap() {}

    public static void main(String[] args) {
      for (int threads = 1; threads <= 2; threads++) {
        try (Scheduler scheduler = Scheduler.builder().threads(threads).build()) {
          exhaust(scheduler, scope -> hoard());
          exhaust(
              scheduler,
              scope -> {
                while (!scope.isCancelled()) {
                  byte[] ballast = new byte[1 << 20];
                  scope.continuation().always().push("ballast", child -> ballast[0]++);
                }
              });
        }
      }
    }

    private static void hoard() {
      Object[] chain = {};
      while (chain.length < 2) {
        chain = new Object[] {chain};
      }
    }

    private static void exhaust(Scheduler scheduler, TaskBody hoarder) {
      try (Frame frame = scheduler.beginFrame()) {
        frame.push("hoarder", hoarder);
      } catch (TaskFailedException e) {
        System.out.print(
            e.taskName() + ": " + requireNonNull(e.getCause()).getClass().getSimpleName());
      }
      scheduler.run(scope -> System.out.println(", then usable"));
    }
  }

  /** A worker fills the heap with objects that outlive the task. */
  static final class Leak {
    private static Object[] cache = {};

    private Leak() {}

    static void printCause(TaskFailedException failed) {
      Throwable cause = failed.getCause();
      System.out.print(cause instanceof OutOfMemoryError ? "out of memory" : cause);
    }

    public static void main(String[] args) throws InterruptedException {
      try (Scheduler scheduler = Scheduler.builder().threads(2).checks(false).build()) {
        for (int round = 0; round < 3; round++) {
          var started = new CountDownLatch(1);
          try (Frame frame = scheduler.beginFrame()) {
            frame.push(
                "leak",
                scope -> {
                  started.countDown();
                  while (!scope.isCancelled()) {
                    cache = new Object[] {cache, new byte[200]};
                  }
                });
            started.await();
          } catch (TaskFailedException e) {
            cache = null;
            printCause(e);
          }
          scheduler.run(scope -> System.out.println(", then usable"));
        }
      }
    }
  }
}
