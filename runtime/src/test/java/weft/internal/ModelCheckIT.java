package weft.internal;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jetbrains.lincheck.Lincheck;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.openjdk.jcstress.infra.results.L_Result;
import weft.internal.fiber.FiberRaces;
import weft.internal.resource.ResourceRaces;
import weft.internal.run.SkipScannerRaces;
import weft.internal.sync.RankedSetRaces;
import weft.internal.sync.RingRaces;
import weft.internal.sync.SleepersRaces;
import weft.internal.task.LifetimeRaces;
import weft.internal.task.WaiterRaces;

/**
 * Has Lincheck explore the interleavings of each {@link Race}, those with few switches first. It
 * needs a JVM of its own, as Lincheck rewrites the runtime's classes.
 */
class ModelCheckIT {
  private static final int INTERLEAVINGS = Integer.getInteger("weft.interleavings", 500);
  private static final String NAME = System.getProperty("weft.race");

  private static final List<Class<?>> SMALL =
      List.of(RingRaces.class, RankedSetRaces.class, SleepersRaces.class, WaiterRaces.class);

  /** They run only if named: Lincheck's time grows with the square of the objects in a race. */
  private static final List<Class<?>> LARGE =
      List.of(LifetimeRaces.class, SkipScannerRaces.class, ResourceRaces.class, FiberRaces.class);

  @TestFactory
  Stream<DynamicTest> invariantHoldsInEveryInterleaving() {
    return Stream.concat(SMALL.stream(), NAME == null ? Stream.<Class<?>>empty() : LARGE.stream())
        .flatMap(piece -> Stream.of(piece.getClasses()))
        .filter(race -> NAME == null || race.getName().contains(NAME))
        .map(
            race ->
                DynamicTest.dynamicTest(
                    race.getSimpleName(),
                    () -> Lincheck.runConcurrentTest(INTERLEAVINGS, new Trial(create(race)))));
  }

  /**
   * Whatever order the threads happen to take, which at least keeps these races in working order.
   */
  @TestFactory
  Stream<DynamicTest> invariantOfALargeRaceHoldsOnPlainThreads() {
    return LARGE.stream()
        .flatMap(piece -> Stream.of(piece.getClasses()))
        .map(
            race ->
                DynamicTest.dynamicTest(
                    race.getSimpleName(),
                    () -> IntStream.range(0, 200).forEach(round -> runThreads(create(race)))));
  }

  /**
   * No lambda, and it holds a sample: Lincheck instruments only the classes of what it can reach
   * through fields, and would otherwise run the race's own code with no switch of threads.
   */
  private static final class Trial implements Runnable {
    private final Race sample;

    Trial(Race sample) {
      this.sample = sample;
    }

    @Override
    public void run() {
      runThreads(create(sample.getClass()));
    }
  }

  private static Race create(Class<?> type) {
    try {
      return (Race) type.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(type.getName(), e);
    }
  }

  private static void runThreads(Race race) {
    race.expectThird();
    Thread[] threads = {new Thread(race::first), new Thread(race::second), new Thread(race::third)};
    for (Thread thread : threads) {
      thread.start();
    }
    try {
      for (Thread thread : threads) {
        thread.join();
      }
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
    L_Result result = new L_Result();
    race.verdict(result);
    if (!Race.OK.equals(result.r1)) {
      throw new AssertionError(result.r1);
    }
  }
}
