package weft.programs;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import net.jqwik.api.AfterFailureMode;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import weft.TaskFailedException;

/**
 * Random programs do what a sequential model does. {@code -Dweft.seed} chooses the first seed, and
 * {@code -Dweft.minutes} goes on to the next ones for so long.
 */
class RandomProgramsTest {
  /** Enough for each arena to be used again. Raise it to shrink a rare race. */
  private static final int ROUNDS = Integer.getInteger("weft.rounds", 5);

  private static final int TIMEOUT_SECONDS = Integer.getInteger("weft.timeoutSeconds", 60);

  @Property(tries = 600, afterFailure = AfterFailureMode.RANDOM_SEED)
  @AddLifecycleHook(Seeds.class)
  void programDoesWhatTheModelDoes(@ForAll("scripts") Script script) throws Exception {
    Program program = Planner.plan(script);
    CompletableFuture<Stage> stage = new CompletableFuture<>();
    FutureTask<Void> rounds = new FutureTask<>(() -> runRounds(script, program, stage), null);
    Thread.UncaughtExceptionHandler usual = Thread.getDefaultUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> uncaught(stage.join(), thrown));
    Thread owner = new Thread(null, rounds, "owner", 256 << 10);
    owner.setDaemon(true);
    owner.start();
    String title = "threads " + script.threads() + ", checks " + script.checks() + "\n" + program;
    try {
      rounds.get(TIMEOUT_SECONDS, TimeUnit.SECONDS);
    } catch (ExecutionException e) {
      throw new AssertionError(title + e.getCause(), e.getCause());
    } catch (TimeoutException e) {
      throw new AssertionError(
          title + "hangs:\n" + stage.join().scheduler.describe(), stage.join().faults.peek());
    } finally {
      Thread.setDefaultUncaughtExceptionHandler(usual);
    }
  }

  @Provide
  Arbitrary<Script> scripts() {
    return Script.any();
  }

  private static void runRounds(Script script, Program program, CompletableFuture<Stage> built) {
    Stage stage = new Stage(script);
    built.complete(stage);
    try (stage) {
      for (int round = 0; round < ROUNDS; round++) {
        Observations seen = Execution.run(program, stage);
        throwFault(stage);
        Ordering.check(program, seen, Model.check(program, seen));
      }
    }
    throwFault(stage);
  }

  private static void throwFault(Stage stage) {
    if (!stage.faults.isEmpty()) {
      throw new AssertionError(stage.faults.peek());
    }
  }

  /** Only the planned failures of detached frames belong here. */
  private static void uncaught(Stage stage, Throwable thrown) {
    if (!(thrown instanceof TaskFailedException
        && thrown.getCause() instanceof Execution.Planned)) {
      stage.faults.add(thrown);
    }
  }

  static final class Seeds implements AroundPropertyHook {
    @Override
    public PropertyExecutionResult aroundProperty(
        PropertyLifecycleContext context, PropertyExecutor property) {
      long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(Long.getLong("weft.minutes", 0));
      long seed = Long.getLong("weft.seed", 1);
      PropertyExecutionResult result;
      do {
        context.attributes().setSeed(Long.toString(seed++));
        result = property.execute();
      } while (result.status() == PropertyExecutionResult.Status.SUCCESSFUL
          && System.nanoTime() - end < 0);
      return result;
    }
  }
}
