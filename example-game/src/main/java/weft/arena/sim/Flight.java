package weft.arena.sim;

import weft.annotations.ReadFuture;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

/** The systems that fly the ship. */
final class Flight {
  private static final float TURNS_PER_SECOND = 0.7f;
  private static final float THRUST = 760;
  private static final float DRAG = 0.977f;
  private static final float RELOAD_SECONDS = 0.11f;
  private static final float BULLET_SECONDS = 0.7f;

  private Flight() {}

  /** A returned value becomes a future, and an {@code int} travels in it unboxed. */
  @Task
  @WriteFuture("buttons")
  static int pilot(int input, @Reads Ship ship, @Reads Asteroids asteroids) {
    return Buttons.has(input, Buttons.AUTOPILOT) ? Autopilot.buttons(ship, asteroids) : input;
  }

  @Task
  static void fly(@ReadFuture("buttons") int buttons, @Writes Ship ship) {
    ship.respawn -= Arena.DT;
    if (!ship.isFlying()) {
      return;
    }
    ship.shield -= Arena.DT;
    if (Buttons.has(buttons, Buttons.LEFT)) {
      ship.heading += TURNS_PER_SECOND * Arena.DT;
    }
    if (Buttons.has(buttons, Buttons.RIGHT)) {
      ship.heading -= TURNS_PER_SECOND * Arena.DT;
    }
    ship.thrusting = Buttons.has(buttons, Buttons.THRUST);
    float push = ship.thrusting ? THRUST * Arena.DT : 0;
    ship.vx = ship.vx * DRAG + Maths.cos(ship.heading) * push;
    ship.vy = ship.vy * DRAG + Maths.sin(ship.heading) * push;
    ship.move();
  }

  @Task
  static void shoot(
      @ReadFuture("buttons") int buttons, @Writes Ship ship, @Writes Bullets bullets) {
    ship.reload -= Arena.DT;
    boolean loaded = ship.isFlying() && ship.reload <= 0 && !bullets.isFull();
    if (loaded && Buttons.has(buttons, Buttons.FIRE)) {
      float cos = Maths.cos(ship.heading);
      float sin = Maths.sin(ship.heading);
      Bullet bullet = bullets.claim();
      bullet.place(
          ship.x + cos * ship.radius,
          ship.y + sin * ship.radius,
          ship.vx + cos * Bullet.SPEED,
          ship.vy + sin * Bullet.SPEED);
      bullet.life = BULLET_SECONDS;
      ship.reload = RELOAD_SECONDS;
    }
  }

  @Task
  static void spreadNova(
      @ReadFuture("buttons") int buttons, @Writes Ship ship, @WriteFuture Blasts blasts) {
    if (ship.nova > 0) {
      ship.nova = ship.nova < Ship.NOVA_REACH ? ship.nova + Ship.NOVA_SPEED * Arena.DT : 0;
    } else if (Buttons.has(buttons, Buttons.NOVA) && ship.isFlying() && ship.charge >= 1) {
      ship.charge = 0;
      ship.nova = ship.radius;
      blasts.add(ship, 320, Tint.ICE);
    }
  }
}
