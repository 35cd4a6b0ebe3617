package weft.internal.trace;

/** Keeps what one thread writes with each task a cache line away from its neighbour's. */
@SuppressWarnings("unused")
abstract class Padded {
  private int gap;
  private long p0, p1, p2, p3, p4, p5, p6, p7;
}
