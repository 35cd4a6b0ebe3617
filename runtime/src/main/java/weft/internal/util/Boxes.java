package weft.internal.util;

/** Converts between a boxed payload and the bits that a future keeps of a primitive one. */
public final class Boxes {
  private Boxes() {}

  public static Object box(Class<?> type, long bits) {
    if (type == int.class) {
      return (int) bits;
    } else if (type == float.class) {
      return (float) Double.longBitsToDouble(bits);
    } else if (type == double.class) {
      return Double.longBitsToDouble(bits);
    } else if (type == boolean.class) {
      return bits != 0;
    } else if (type == char.class) {
      return (char) bits;
    } else if (type == short.class) {
      return (short) bits;
    } else if (type == byte.class) {
      return (byte) bits;
    }
    return bits;
  }

  public static long unbox(Object box) {
    if (box instanceof Boolean truth) {
      return truth ? 1 : 0;
    } else if (box instanceof Character character) {
      return character.charValue();
    } else if (box instanceof Float || box instanceof Double) {
      return Double.doubleToRawLongBits(((Number) box).doubleValue());
    }
    return ((Number) box).longValue();
  }
}
