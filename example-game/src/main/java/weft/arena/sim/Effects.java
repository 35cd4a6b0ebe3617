package weft.arena.sim;

import weft.Scope;
import weft.annotations.ReadFuture;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.Writes;

/** The systems for explosions and the camera. */
final class Effects {
  /** How far the camera may look past the fence. */
  private static final float OVERSHOOT = 120;

  private Effects() {}

  @Task
  static void ignite(@ReadFuture Blasts blasts, @Writes Bursts bursts) {
    for (int i = bursts.size() - 1; i >= 0; i--) {
      if (bursts.get(i).age >= 1) {
        bursts.remove(i);
      }
    }
    for (int i = 0; i < blasts.size() && !bursts.isFull(); i++) {
      bursts.claim().ignite(blasts.get(i), bursts.dice);
    }
  }

  /** Pushes a child for each burst. Whatever needs the bursts next waits for the children too. */
  @Task
  static void advanceBursts(Scope scope, @Writes Bursts bursts) {
    for (int i = 0; i < bursts.size(); i++) {
      Tasks_Burst.pushAdvance(scope, bursts.get(i));
    }
  }

  @Task
  static void followShip(
      @ReadFuture Blasts blasts, @Writes Camera camera, @Reads Ship ship, int tick) {
    float marginX = Arena.VIEW_WIDTH / 2f - OVERSHOOT;
    float marginY = Arena.VIEW_HEIGHT / 2f - OVERSHOOT;
    float aimX = Maths.clamp(ship.x + ship.vx * 0.45f, marginX, Arena.WIDTH - marginX);
    float aimY = Maths.clamp(ship.y + ship.vy * 0.35f, marginY, Arena.HEIGHT - marginY);
    camera.restX += (aimX - camera.restX) * 0.07f;
    camera.restY += (aimY - camera.restY) * 0.07f;
    camera.shake *= 0.88f;
    for (int i = 0; i < blasts.size(); i++) {
      camera.shake = Math.max(camera.shake, (blasts.get(i).reach - 60) / 24);
    }
    camera.x = camera.restX + camera.shake * Maths.sin(tick * 0.23f);
    camera.y = camera.restY + camera.shake * Maths.sin(tick * 0.31f);
  }
}
