package weft.arena.sim;

import weft.Queues;
import weft.annotations.Task;

/** {@link Mode#SERIAL}: a task is still a plain method, so the whole game can run without stubs. */
final class SerialStep {
  private final Blasts blasts = new Blasts();
  private final Hits hits = new Hits();
  private final VisibleBoids visible = new VisibleBoids();
  private final DrawList list = new DrawList();
  private final DrawOrder order = new DrawOrder();
  private final Threats threats = new Threats();

  /** One task around it all, only so that the profiler sees it. */
  @Task(queue = Queues.MAIN)
  void run(World world) {
    blasts.clear();
    hits.clear();
    threats.reset();

    int buttons = Flight.pilot(world.input, world.ship, world.asteroids);
    Flight.fly(buttons, world.ship);
    Flight.shoot(buttons, world.ship, world.bullets);
    Flight.spreadNova(buttons, world.ship, blasts);

    Combat.moveBullets(world.bullets);
    Combat.moveAsteroids(world.asteroids, world.ship);
    Combat.findShots(hits, world.asteroids, world.bullets);
    Combat.findCrashes(hits, world.asteroids, world.ship);
    Combat.takeHits(hits, blasts, world.asteroids, world.bullets, world.ship);
    Combat.splitAsteroids(blasts, world.asteroids, world.score);

    Effects.ignite(blasts, world.bursts);
    for (int i = 0; i < world.bursts.size(); i++) {
      world.bursts.get(i).advance();
    }
    Effects.followShip(blasts, world.camera, world.ship, world.tick);

    for (View view : world.views()) {
      draw(world, view);
    }

    for (int i = 0; i < world.flock.size; i++) {
      Flocking.findCells(i, world.grid, world.flock);
    }
    Flocking.sortCells(world.grid);
    for (int i = 0; i < world.flock.size; i++) {
      Flocking.fillGrid(i, world.grid, world.flock);
    }
    Flocking.markObstacles(threats, world.asteroids);
    Flocking.markDangers(threats, world.ship, world.bullets, world.bursts);
    int scattered = 0;
    for (int i = 0; i < world.flock.size; i++) {
      scattered += Flocking.steer(i, world.flock, world.grid, threats, world.tick);
    }

    Rules.sendWave(world.asteroids, world.score, world.ship);
    Rules.rewardScatter(scattered, world.flock, world.score, world.ship);
    Rules.showScore(world.score, world.ship, world.scene);
  }

  private void draw(World world, View view) {
    visible.reset();
    list.reset();
    order.reset();

    Drawing.aim(view, world.camera);
    Drawing.cull(0, world.flock.size, world.flock, view, visible);
    Drawing.startList(list, visible, world.flock);
    for (int n = 0; n < visible.size(); n++) {
      Drawing.listBoids(n, list, visible, world.flock, view);
    }
    Drawing.listAsteroids(list, world.asteroids, view);
    Drawing.listShip(list, world.ship, world.bullets, view, world.tick);
    Drawing.listBursts(list, world.bursts);
    Drawing.sort(order, list);
    for (int i = 0; i < order.size(); i++) {
      Drawing.fillVertices(i, order, list, view);
    }
    Drawing.finishView(order, view);
  }
}
