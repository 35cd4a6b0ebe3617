package weft.spi;

/** How the results of a parallel for's batches become one, in the order of their indices. */
public enum Reduction {
  /** Their sum, or 0. */
  SUM,
  /** The least, or the greatest value of the type. */
  MIN,
  /** The greatest, or the least value of the type. */
  MAX,
  /** Whether any is true. */
  ANY,
  /** Whether none is false. */
  ALL
}
