package weft.arena.sim;

/** Arithmetic that gives the same bits on every JVM and allocates on none. Angles are in turns. */
final class Maths {
  private static final int STEPS = 4096;
  private static final float[] SINES = new float[STEPS];

  static {
    for (int i = 0; i < STEPS; i++) {
      SINES[i] = (float) StrictMath.sin(2 * Math.PI * i / STEPS);
    }
  }

  private Maths() {}

  static float sin(float turns) {
    return SINES[(int) (long) (turns * STEPS) & (STEPS - 1)];
  }

  static float cos(float turns) {
    return sin(turns + 0.25f);
  }

  /** Never quite 0, so that it is safe to divide by. */
  static float length(float x, float y) {
    return (float) Math.sqrt(x * x + y * y + 1e-6f);
  }

  static float clamp(float value, float min, float max) {
    return value < min ? min : value > max ? max : value;
  }
}
