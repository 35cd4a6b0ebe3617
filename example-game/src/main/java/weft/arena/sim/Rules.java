package weft.arena.sim;

import weft.annotations.ReadFuture;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.Writes;

/** The systems that keep the score and send the waves. */
final class Rules {
  /** The next wave does not wait for the last few asteroids. */
  private static final int STRAGGLERS = 2;

  private static final int LARGEST_WAVE = 12;
  private static final float SAFE_DISTANCE = 950;

  /** The share of the flock that must take fright to charge a nova. */
  private static final float SHARE_FOR_NOVA = 0.22f;

  private static final int MAX_LIVES = 5;

  private Rules() {}

  /** Each wave is larger than the last, and every third brings another life. */
  @Task
  static void sendWave(@Writes Asteroids asteroids, @Writes Score score, @Writes Ship ship) {
    score.waveAge += Arena.DT;
    if (asteroids.size() > STRAGGLERS || ship.lives == 0) {
      return;
    }
    score.wave++;
    score.waveAge = 0;
    if (score.wave % 3 == 0 && ship.lives < MAX_LIVES) {
      ship.lives++;
    }
    int wanted = asteroids.size() + Math.min(2 + score.wave, LARGEST_WAVE);
    while (asteroids.size() < wanted) {
      float x = asteroids.dice.between(100, Arena.WIDTH - 100);
      float y = asteroids.dice.between(100, Arena.HEIGHT - 100);
      if (Maths.length(x - ship.x, y - ship.y) > SAFE_DISTANCE) {
        asteroids.spawn(Asteroid.LARGE, x, y, asteroids.dice.between(0, 1));
      }
    }
  }

  /** A frightened boid is worth a point, and charges the nova. */
  @Task
  static void rewardScatter(
      @ReadFuture("scattered") int scattered,
      @Reads Flock flock,
      @Writes Score score,
      @Writes Ship ship) {
    if (scattered > 0 && ship.isFlying()) {
      score.points += scattered;
      if (ship.nova == 0) {
        ship.charge = Math.min(1, ship.charge + scattered / (SHARE_FOR_NOVA * flock.size));
      }
    }
  }

  @Task
  static void showScore(@Reads Score score, @Reads Ship ship, @Writes Scene scene) {
    scene.points = score.points;
    scene.wave = score.wave;
    scene.waveAge = score.waveAge;
    scene.lives = ship.lives;
    scene.charge = ship.charge;
  }
}
