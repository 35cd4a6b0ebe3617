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

  static void run(Frame frame, World world, int input, int tick, Scene scene) {
    Ship ship = world.ship;
    Asteroids asteroids = world.asteroids;
    Bullets bullets = world.bullets;

    var blasts = Future_Blasts.create(frame);
    var buttons = Tasks_Flight.pushPilot(here(frame), input, ship, asteroids);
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

    var moved = Future_Effects_CameraMoved.create(frame);
    Tasks_Effects.pushIgnite(here(frame), blasts, world.bursts);
    frame.await(Tasks_Effects.pushAdvanceBursts(here(frame), world.bursts));
    Tasks_Effects.pushFollowShip(here(frame), blasts, world.camera, ship, tick, moved);

    var visible = Future_VisibleBoids.create(frame);
    var list = Future_DrawList.create(frame);
    var order = Future_DrawOrder.create(frame);
    frame.await(Tasks_Drawing.pushCull(frame, world.flock, world.camera, visible, moved));
    Tasks_Drawing.pushStartList(here(frame), list, visible, world.flock);
    frame.await(Tasks_Drawing.pushListBoids(frame, list, visible, world.flock));
    Tasks_Drawing.pushListAsteroids(here(frame), list, asteroids, world.camera, moved);
    Tasks_Drawing.pushListShip(here(frame), list, ship, bullets, tick);
    Tasks_Drawing.pushListBursts(here(frame), list, world.bursts);
    Tasks_Drawing.pushSort(here(frame), order, list);
    frame.await(Tasks_Drawing.pushFillVertices(frame, order, list, scene));
    Tasks_Drawing.pushFinishScene(here(frame), order, world.camera, scene, moved);

    Grid grid = world.grid;
    var threats = Future_Threats.create(frame);
    var scattered = Future_Scattered.create(frame);
    frame.await(Tasks_Flocking.pushFindCells(frame, grid, world.flock));
    Tasks_Flocking.pushSortCells(here(frame), grid);
    frame.await(Tasks_Flocking.pushFillGrid(frame, grid, world.flock));
    Tasks_Flocking.pushMarkObstacles(here(frame), threats, asteroids);
    Tasks_Flocking.pushMarkDangers(here(frame), threats, ship, bullets, world.bursts);
    frame.await(Tasks_Flocking.pushSteer(frame, world.flock, grid, threats, scattered, tick));

    Tasks_Rules.pushSendWave(here(frame), asteroids, world.score, ship);
    Tasks_Rules.pushRewardScatter(here(frame), scattered, world.flock, world.score, ship);
    frame.await(Tasks_Rules.pushShowScore(here(frame), world.score, ship, scene));
  }

  private static Launch here(Frame frame) {
    return frame.on(Queues.MAIN);
  }
}
