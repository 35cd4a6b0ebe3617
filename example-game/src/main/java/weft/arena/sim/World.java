package weft.arena.sim;

/** All that a step needs. {@link GameFrame} hands each member to the tasks that name it. */
final class World {
  final Ship ship = new Ship();
  final Bullets bullets = new Bullets();
  final Camera camera = new Camera();
  final Score score = new Score();
  final Asteroids asteroids;
  final Bursts bursts;
  final Flock flock;
  final Grid grid;

  /** The {@link Buttons} that are held in the newest step. */
  int input;

  /** The number of the newest step, from 1. */
  int tick;

  /** Where the open frame's steps are drawn. */
  Scene scene;

  World(long seed, int boids, Scene scene) {
    this.scene = scene;
    Dice dice = new Dice(seed);
    asteroids = new Asteroids(dice.split());
    bursts = new Bursts(dice.split());
    flock = Flock.whirling(boids, dice);
    grid = new Grid(boids);
    newGame();
  }

  View[] views() {
    return scene.views;
  }

  /** Starts again from the first wave. The flock flies on. */
  void newGame() {
    ship.newGame();
    bullets.clear();
    asteroids.clear();
    score.points = 0;
    score.wave = 0;
  }

  void addTo(Checksum sum) {
    ship.addTo(sum).add(ship.heading).add(ship.lives).add(ship.charge).add(ship.nova);
    sum.add(score.points).add(score.wave).add(camera.x).add(camera.y);
    for (int i = 0; i < asteroids.size(); i++) {
      asteroids.get(i).addTo(sum).add(asteroids.get(i).health);
    }
    for (int i = 0; i < bullets.size(); i++) {
      bullets.get(i).addTo(sum);
    }
    for (int i = 0; i < bursts.size(); i++) {
      Burst burst = bursts.get(i);
      sum.add(burst.age).add(burst.sparkX, burst.sparks).add(burst.sparkY, burst.sparks);
    }
    sum.add(flock.x, flock.size).add(flock.y, flock.size);
    sum.add(flock.vx, flock.size).add(flock.vy, flock.size).add(flock.fear, flock.size);
  }
}
