package correct;

import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.logging.Logger;
import weft.annotations.*;

/** Batches that share what is made to be shared. */
class Synchronised {
  static final Logger LOG = Logger.getLogger("game");
  static final ThreadLocal<float[]> TEMPORARY = ThreadLocal.withInitial(() -> new float[3]);
  static final Random DICE = new Random();

  static class SpinLock {
    final AtomicBoolean taken = new AtomicBoolean();

    void enter() {
      while (!taken.compareAndSet(false, true)) {
        Thread.onSpinWait();
      }
    }

    void leave() { taken.set(false); }
  }

  static class Stats {
    final Lock lock = new ReentrantLock();
    final ReadWriteLock both = new ReentrantReadWriteLock();
    final StampedLock stamped = new StampedLock();
    final Semaphore one = new Semaphore(1);
    final SpinLock spin = new SpinLock();
    final AtomicInteger next = new AtomicInteger();
    final AtomicBoolean claimed = new AtomicBoolean();
    final LongAdder adder = new LongAdder();
    final Map<Integer, Integer> counts = new ConcurrentHashMap<>();
    final Queue<Integer> queue = new ConcurrentLinkedQueue<>();
    final Set<Integer> seen = ConcurrentHashMap.newKeySet();
    final List<Integer> list = Collections.synchronizedList(new ArrayList<>());
    final List<Integer> copied = new CopyOnWriteArrayList<>();
    final Map<Integer, Integer> given;
    final int[] slots = new int[64];
    volatile int last;
    int free;
    long total;

    Stats(Map<Integer, Integer> given) { this.given = given; }

    synchronized void add(int amount) { total += amount; }
    synchronized int claim() { return free++; }
  }

  static void addTo(List<Integer> list, int item) { list.add(item); }

  @Task static void monitors(@Index int i, @Reads Stats stats) {
    stats.add(i);
    synchronized (stats) {
      stats.total += i;
    }
  }

  @Task static void locks(@Index int i, @Reads Stats stats) throws InterruptedException {
    stats.lock.lock();
    try {
      stats.total += i;
    } finally {
      stats.lock.unlock();
    }
    stats.both.writeLock().lock();
    stats.total += i;
    stats.both.writeLock().unlock();
    long stamp = stats.stamped.writeLock();
    stats.total += i;
    stats.stamped.unlockWrite(stamp);
    stats.one.acquire();
    stats.total += i;
    stats.one.release();
    if (stats.lock.tryLock()) {
      stats.total += i;
      stats.lock.unlock();
    }
  }

  @Task static void ownLock(@Index int i, @Reads Stats stats) {
    stats.spin.enter();
    stats.total += i;
    stats.spin.leave();
  }

  @Task static void atomics(@Index int i, @Writes Stats stats) {
    stats.adder.add(i);
    stats.slots[stats.next.getAndIncrement()] = i;
    stats.slots[stats.claim()] = i;
    if (stats.claimed.compareAndSet(false, true)) {
      stats.total += i;
    }
  }

  @Task static void collections(@Index int i, @Reads Stats stats) {
    stats.counts.merge(i % 4, 1, Integer::sum);
    stats.queue.add(i);
    stats.seen.add(i);
    addTo(stats.list, i);
    addTo(stats.copied, i);
    stats.given.put(i, i);
  }

  @Task static void undeclaredCollection(@Index int i, Queue<Integer> events) { events.add(i); }

  @Task static void perThread(@Index int i, @Writes long[] sums) {
    TEMPORARY.get()[0] += i + DICE.nextInt() + ThreadLocalRandom.current().nextInt();
    sums[Thread.currentThread().getName().hashCode() & 63] += i;
  }

  @Task static void logging(@Index int i) {
    LOG.fine("index " + i);
    System.out.println(i);
  }

  @Task static void volatileStore(@Index int i, @Reads Stats stats) { stats.last = i; }
}
