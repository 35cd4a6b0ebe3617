package weft.internal.util;

/** A cache line of padding ahead of the fields of an object that one thread writes all the time. */
@SuppressWarnings("unused")
public abstract class Padded {
  // Fills the gap after the header, where the JVM would put a subclass's field.
  private int gap;
  private long p0, p1, p2, p3, p4, p5, p6, p7;
}
