package weft.bench.load;

import java.lang.management.ManagementFactory;
import java.util.List;
import weft.Scheduler;
import weft.load.Asset;
import weft.load.Load;

/** What the loader itself costs for each of very many empty assets. */
record Scaling(double microsEach, double bytesEach) {
  private record Counted(int number, boolean chained) implements Asset<Integer, Integer> {
    @Override
    public String name() {
      return "asset " + number;
    }

    @Override
    public List<Counted> dependencies() {
      return chained && number > 0 ? List.of(new Counted(number - 1, true)) : List.of();
    }

    @Override
    public Integer prepare(Load load) {
      return chained && number > 0 ? load.get(new Counted(number - 1, true)) + 1 : number;
    }

    @Override
    public Integer create(Integer prepared) {
      return prepared;
    }
  }

  /** Times a load that is updated without a pause, and weighs the heap that it then holds. */
  static Scaling measure(Scheduler scheduler, int count, boolean chained) {
    long heapBefore = liveHeap();
    long start = System.nanoTime();
    try (Load load = start(scheduler, count, chained)) {
      while (!load.update()) {
        Thread.onSpinWait();
      }
      double micros = (System.nanoTime() - start) / 1e3;
      double bytes = (double) (liveHeap() - heapBefore);
      if (load.get(new Counted(count - 1, chained)) != count - 1) {
        throw new IllegalStateException("The last asset has a wrong value");
      }
      return new Scaling(micros / count, bytes / count);
    }
  }

  private static Load start(Scheduler scheduler, int count, boolean chained) {
    Load.Builder builder = Load.builder(scheduler);
    for (int number = chained ? count - 1 : 0; number < count; number++) {
      builder.add(new Counted(number, chained));
    }
    return builder.start();
  }

  private static long liveHeap() {
    var memory = ManagementFactory.getMemoryMXBean();
    memory.gc();
    return memory.getHeapMemoryUsage().getUsed();
  }
}
