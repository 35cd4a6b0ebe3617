package weft.internal.util;

import org.jspecify.annotations.Nullable;

/**
 * Memory that is set aside for when the heap is full, so that there is room to fail a frame and to
 * report why. All schedulers share it, as they share the heap.
 *
 * <p>Freeing it does not always help: the Parallel collector may fill the gap from a survivor
 * space. So a frame must be able to fail and end with no memory at all. The JVM may then throw an
 * {@link InternalError} too, if it has no room to link a lambda.
 */
public final class HeapReserve {
  private static final long MEGABYTE = 1 << 20;

  /** Collectors give out whole regions, which take 2 MB or up to a thousandth of the heap. */
  private static final int SIZE = sizeFor(Runtime.getRuntime().maxMemory());

  private static final int LONGEST_WAIT = 1024;

  private static volatile byte @Nullable [] reserve;

  /** Each failed refill costs a full collection, so the next one waits twice as many calls. */
  private static int callsBetweenTries;

  private static int callsToSkip;

  static {
    // Links that method now. Linking takes memory, which there is none of when it matters.
    releaseIfFull(new AssertionError());
  }

  private HeapReserve() {}

  private static int sizeFor(long heap) {
    return (int) Math.max(Math.min(4 * MEGABYTE, heap / 32), Math.min(64 * MEGABYTE, heap / 1024));
  }

  /** Frees the reserve if what was thrown says that the heap is full. */
  public static void releaseIfFull(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError) {
      reserve = null;
    }
  }

  /** Whether the heap has been full since the last refill. */
  public static boolean isSpent() {
    return reserve == null;
  }

  /** Sets the reserve aside, unless it is there already or the heap is still full. */
  public static void refill() {
    if (reserve == null) {
      tryToRefill();
    }
  }

  private static synchronized void tryToRefill() {
    if (reserve != null || callsToSkip-- > 0) {
      return;
    }
    try {
      reserve = new byte[SIZE];
      callsBetweenTries = 0;
    } catch (OutOfMemoryError stillFull) {
      callsBetweenTries = Math.min(LONGEST_WAIT, callsBetweenTries * 2 + 1);
    }
    callsToSkip = callsBetweenTries;
  }

  /** A new array for a queue of tasks, which must grow even if that takes the reserve. */
  public static int[] newInts(int length) {
    try {
      return new int[length];
    } catch (OutOfMemoryError full) {
      releaseIfFull(full);
      return new int[length];
    }
  }
}
