package weft.arena.sim;

/** How far the player has come. */
final class Score {
  int points;
  int wave;

  /** The seconds since the wave began. */
  float waveAge;
}
