package weft.arena.sim;

/** A running hash of numbers, in the manner of FNV-1a but a word at a time. */
final class Checksum {
  private long hash = 0xcbf29ce484222325L;

  Checksum add(int value) {
    hash = (hash ^ Integer.toUnsignedLong(value)) * 0x100000001b3L;
    hash ^= hash >>> 29;
    return this;
  }

  Checksum add(float value) {
    return add(Float.floatToRawIntBits(value));
  }

  Checksum add(float[] values, int count) {
    for (int i = 0; i < count; i++) {
      add(values[i]);
    }
    return this;
  }

  long value() {
    return hash;
  }
}
