package weft.arena.sim;

import weft.annotations.Task;

/** An explosion in progress: a spreading shock wave and a shower of sparks. */
final class Burst {
  static final int MAX_SPARKS = 160;
  private static final float SECONDS = 1.1f;

  final float[] sparkX = new float[MAX_SPARKS];
  final float[] sparkY = new float[MAX_SPARKS];
  final float[] sparkVx = new float[MAX_SPARKS];
  final float[] sparkVy = new float[MAX_SPARKS];
  int sparks;

  float x;
  float y;
  float reach;
  int rgb;

  /** From 0 to 1, when it is over. */
  float age;

  void ignite(Blasts.Blast blast, Dice dice) {
    x = blast.x;
    y = blast.y;
    reach = blast.reach;
    rgb = blast.rgb;
    age = 0;
    sparks = Math.min(MAX_SPARKS, (int) (reach / 2));
    for (int i = 0; i < sparks; i++) {
      float heading = dice.between(0, 1);
      float speed = dice.between(0.3f, 3.5f) * reach;
      sparkX[i] = x;
      sparkY[i] = y;
      sparkVx[i] = Maths.cos(heading) * speed;
      sparkVy[i] = Maths.sin(heading) * speed;
    }
  }

  /** An instance method can be a task too. Its parent holds the bursts, so it declares nothing. */
  @Task
  void advance() {
    age += Arena.DT / SECONDS;
    for (int i = 0; i < sparks; i++) {
      sparkX[i] += sparkVx[i] * Arena.DT;
      sparkY[i] += sparkVy[i] * Arena.DT;
      sparkVx[i] *= 0.95f;
      sparkVy[i] *= 0.95f;
    }
  }

  /** The radius of the shock wave, which starts fast and slows down. */
  float wave() {
    float left = 1 - age;
    return reach * (1 - left * left * left * left);
  }
}
