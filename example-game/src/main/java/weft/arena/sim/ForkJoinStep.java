package weft.arena.sim;

import weft.Frame;
import weft.Launch;
import weft.Queues;

/**
 * {@link Mode#FORK_JOIN}: the systems run one at a time on the main thread, and each heavy loop is
 * shared out and waited for. It also shows wiring by hand, which {@link GameFrame} makes needless.
 */
final class ForkJoinStep {
  private ForkJoinStep() {}

  static void run(Frame frame, World world) {
    Ship ship = world.ship;
    Asteroids asteroids = world.asteroids;
    Bullets bullets = world.bullets;

    var blasts = Future_Blasts.create(frame);
    var buttons = Tasks_Flight.pushPilot(here(frame), world.input, ship, asteroids);
    Tasks_Flight.pushFly(here(frame), buttons, ship);
    Tasks_Flight.pushShoot(here(frame), buttons, ship, bullets);
    Tasks_Flight.pushSpreadNova(here(frame), buttons, ship, blasts);

    var hits = Future_Hits.create(frame);
    Tasks_Combat.pushMoveBullets(here(frame), bullets);
    Tasks_Combat.pushMoveAsteroids(here(frame), asteroids, ship);
    Tasks_Combat.pushFindShots(here(frame), hits, asteroids, bullets);
    Tasks_Combat.pushFindCrashes(here(frame), hits, asteroids, ship);
    Tasks_Combat.pushTakeHits(here(frame), hits, blasts, asteroids, bullets, ship);
    Tasks_Combat.pushSplitAsteroids(here(frame), blasts, asteroids, world.score);

    Tasks_Effects.pushIgnite(here(frame), blasts, world.bursts);
    frame.await(Tasks_Effects.pushAdvanceBursts(here(frame), world.bursts));
    Tasks_Effects.pushFollowShip(here(frame), blasts, world.camera, ship, world.tick);

    for (View view : world.views()) {
      draw(frame, world, view);
    }

    Grid grid = world.grid;
    var threats = Future_Threats.create(frame);
    frame.await(Tasks_Flocking.pushFindCells(frame, grid, world.flock));
    Tasks_Flocking.pushSortCells(here(frame), grid);
    frame.await(Tasks_Flocking.pushFillGrid(frame, grid, world.flock));
    Tasks_Flocking.pushMarkObstacles(here(frame), threats, asteroids);
    Tasks_Flocking.pushMarkDangers(here(frame), threats, ship, bullets, world.bursts);
    var scattered = Tasks_Flocking.pushSteer(frame, world.flock, grid, threats, world.tick);
    frame.await(scattered);

    Tasks_Rules.pushSendWave(here(frame), asteroids, world.score, ship);
    Tasks_Rules.pushRewardScatter(here(frame), scattered, world.flock, world.score, ship);
    frame.await(Tasks_Rules.pushShowScore(here(frame), world.score, ship, world.scene));
  }

  private static void draw(Frame frame, World world, View view) {
    var visible = Future_VisibleBoids.create(frame);
    var list = Future_DrawList.create(frame);
    var order = Future_DrawOrder.create(frame);
    Tasks_Drawing.pushAim(here(frame), view, world.camera);
    frame.await(Tasks_Drawing.pushCull(frame, world.flock, view, visible));
    Tasks_Drawing.pushStartList(here(frame), list, visible, world.flock);
    frame.await(Tasks_Drawing.pushListBoids(frame, list, visible, world.flock, view));
    Tasks_Drawing.pushListAsteroids(here(frame), list, world.asteroids, view);
    Tasks_Drawing.pushListShip(here(frame), list, world.ship, world.bullets, view, world.tick);
    Tasks_Drawing.pushListBursts(here(frame), list, world.bursts);
    Tasks_Drawing.pushSort(here(frame), order, list);
    frame.await(Tasks_Drawing.pushFillVertices(frame, order, list, view));
    frame.await(Tasks_Drawing.pushFinishView(here(frame), order, view));
  }

  private static Launch here(Frame frame) {
    return frame.on(Queues.MAIN);
  }
}
