package weft.arena.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The rules of the game. Systems are plain methods, so these tests need no scheduler. */
class GameplayTest {
  private static final int BOIDS = 2000;

  private final Scene scene = new Scene(BOIDS);
  private final World world = new World(1, BOIDS, scene);
  private final Ship ship = world.ship;
  private final SerialStep step = new SerialStep();

  private void play(int steps, int buttons) {
    for (int i = 0; i < steps; i++) {
      world.tick++;
      world.input = buttons;
      step.run(world);
    }
  }

  /** Places a still asteroid above the ship, and enough far away that no wave comes. */
  private void placeAsteroid(int size, float above) {
    for (int i = 0; i < 3; i++) {
      world.asteroids.spawn(Asteroid.SMALL, 100, 100 + 200 * i, 0.5f);
    }
    world.asteroids.spawn(size, 0, 0, 0);
    Asteroid rock = world.asteroids.get(world.asteroids.size() - 1);
    rock.place(ship.x, ship.y + above, 0, 0);
    rock.age = 10;
  }

  private long asteroidsOfSize(int size) {
    return IntStream.range(0, world.asteroids.size())
        .filter(i -> world.asteroids.get(i).size == size)
        .count();
  }

  @Test
  void aLargeAsteroidSplitsInThreeAfterFiveShots() {
    placeAsteroid(Asteroid.LARGE, 300);
    for (int shot = 0; shot < 5; shot++) {
      assertThat(asteroidsOfSize(Asteroid.LARGE)).isOne();
      play(1, Buttons.FIRE);
      play(15, 0);
    }
    assertThat(asteroidsOfSize(Asteroid.LARGE)).isZero();
    assertThat(asteroidsOfSize(2)).isEqualTo(3);
  }

  @Test
  void aSmallAsteroidLeavesNothingButPoints() {
    placeAsteroid(Asteroid.SMALL, 200);
    play(1, Buttons.FIRE);
    play(15, 0);
    assertThat(world.asteroids.size()).isEqualTo(3);
    assertThat(scene.points()).isGreaterThanOrEqualTo(300);
  }

  @Test
  void twoCrashesAtOnceCostOneLife() {
    ship.shield = 0;
    placeAsteroid(Asteroid.SMALL, 10);
    placeAsteroid(Asteroid.SMALL, -10);
    play(1, 0);
    assertThat(scene.lives()).isEqualTo(Ship.LIVES - 1);
    assertThat(ship.isFlying()).isFalse();
    play(2 * Arena.STEPS_PER_SECOND, 0);
    assertThat(ship.isFlying()).isTrue();
    assertThat(ship.shield).isPositive();
  }

  @Test
  void theShieldSavesTheShip() {
    placeAsteroid(Asteroid.LARGE, 10);
    play(10, 0);
    assertThat(scene.lives()).isEqualTo(Ship.LIVES);
  }

  @Test
  void aNovaNeedsAFullChargeAndSplitsAnAsteroidOnce() {
    placeAsteroid(Asteroid.LARGE, 300);
    play(1, Buttons.NOVA);
    assertThat(ship.nova).isZero();
    ship.charge = 1;
    play(1, Buttons.NOVA);
    assertThat(ship.charge).isZero();
    play(Arena.STEPS_PER_SECOND, 0);
    assertThat(asteroidsOfSize(Asteroid.LARGE)).isZero();
    assertThat(asteroidsOfSize(2)).isEqualTo(3);
  }

  @Test
  void flyingIntoTheFlockScoresAndCharges() {
    ship.place(world.flock.x[0], world.flock.y[0], 0, 0);
    play(1, 0);
    long frightened = IntStream.range(0, BOIDS).filter(i -> world.flock.fear[i] == 1).count();
    assertThat(frightened).isPositive().isEqualTo(scene.points());
    assertThat(scene.charge()).isPositive();
  }

  @Test
  void eachWaveIsLargerAndStartsFarFromTheShip() {
    play(1, 0);
    int first = world.asteroids.size();
    world.asteroids.clear();
    play(1, 0);
    assertThat(scene.wave()).isEqualTo(2);
    assertThat(world.asteroids.size()).isGreaterThan(first);
    for (int i = 0; i < world.asteroids.size(); i++) {
      assertThat(ship.distanceTo(world.asteroids.get(i))).isGreaterThan(Arena.VIEW_WIDTH / 2f);
    }
  }

  @Test
  void nothingLeavesTheArena() {
    play(10 * Arena.STEPS_PER_SECOND, Buttons.THRUST);
    assertThat(ship.y).isBetween(0f, (float) Arena.HEIGHT);
    for (int i = 0; i < BOIDS; i++) {
      assertThat(world.flock.x[i]).isBetween(0f, (float) Arena.WIDTH);
      assertThat(world.flock.y[i]).isBetween(0f, (float) Arena.HEIGHT);
    }
  }

  @Test
  void theMinimapShowsTheSameShareOfTheFlockWhereverItIs() {
    play(1, 0);
    long high = IntStream.range(0, BOIDS).filter(i -> world.flock.height[i] >= 0.25f).count();
    assertThat(scene.main.sprites).isLessThan((int) high);
    assertThat(scene.minimap.sprites).isBetween((int) high, (int) high + 10);
    assertThat(scene.minimap.x).isEqualTo(Arena.WIDTH / 2f);
  }

  @Test
  void theBusiestScreenFitsInAScene() {
    Blasts blasts = new Blasts();
    while (!blasts.isFull()) {
      blasts.add(ship, 1000, Tint.FIRE);
    }
    Effects.ignite(blasts, world.bursts);
    while (!world.asteroids.isFull()) {
      world.asteroids.spawn(Asteroid.LARGE, ship.x, ship.y, 0);
    }
    Arrays.fill(world.flock.x, ship.x);
    Arrays.fill(world.flock.y, ship.y);
    ship.charge = 1;
    play(1, Buttons.FIRE | Buttons.THRUST | Buttons.NOVA);
    assertThat(scene.main.sprites).isGreaterThan(BOIDS + Bursts.CAPACITY * Burst.MAX_SPARKS);
    assertThat(scene.floats()).isLessThanOrEqualTo(scene.vertices().length);
  }
}
