package weft.arena.sim;

/** Plays the game: it hunts the nearest asteroid, and aims where that is going to be. */
final class Autopilot {
  private Autopilot() {}

  static int buttons(Ship ship, Asteroids asteroids) {
    if (asteroids.size() == 0) {
      return 0;
    }
    Asteroid target = asteroids.get(0);
    for (int i = 1; i < asteroids.size(); i++) {
      if (ship.distanceTo(asteroids.get(i)) < ship.distanceTo(target)) {
        target = asteroids.get(i);
      }
    }
    float distance = ship.distanceTo(target);
    float seconds = distance / Bullet.SPEED;
    float aimX = target.x - ship.x + (target.vx - ship.vx) * seconds;
    float aimY = target.y - ship.y + (target.vy - ship.vy) * seconds;
    float cos = Maths.cos(ship.heading);
    float sin = Maths.sin(ship.heading);
    float ahead = (aimX * cos + aimY * sin) / Maths.length(aimX, aimY);
    float toLeft = (aimY * cos - aimX * sin) / Maths.length(aimX, aimY);

    int buttons = 0;
    if (ahead < 0.998f) {
      buttons |= toLeft > 0 ? Buttons.LEFT : Buttons.RIGHT;
    }
    if (ahead > 0.8f && distance > 330 + target.radius) {
      buttons |= Buttons.THRUST;
    }
    if (ahead > 0.95f && distance < 650) {
      buttons |= Buttons.FIRE;
    }
    if (distance < 120 + target.radius) {
      buttons |= Buttons.NOVA;
    }
    return buttons;
  }
}
