package weft.arena.sim;

import weft.annotations.ReadFuture;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

/** The systems that move asteroids and bullets, and settle their collisions. */
final class Combat {
  /** Asteroids drift towards the ship, so that the last few need no long search. */
  private static final float PULL = 22;

  private static final float MAX_ASTEROID_SPEED = 260;
  private static final int FRAGMENTS = 3;
  private static final int POINTS_FOR_SMALL = 300;

  private Combat() {}

  @Task
  static void moveBullets(@Writes Bullets bullets) {
    for (int i = bullets.size() - 1; i >= 0; i--) {
      Bullet bullet = bullets.get(i);
      bullet.move();
      bullet.life -= Arena.DT;
      if (bullet.life <= 0) {
        bullets.remove(i);
      }
    }
  }

  @Task
  static void moveAsteroids(@Writes Asteroids asteroids, @Reads Ship ship) {
    for (int i = 0; i < asteroids.size(); i++) {
      Asteroid rock = asteroids.get(i);
      float pull = PULL * Arena.DT / rock.distanceTo(ship);
      float brake = Math.min(1, MAX_ASTEROID_SPEED / Maths.length(rock.vx, rock.vy));
      rock.vx = rock.vx * brake + (ship.x - rock.x) * pull;
      rock.vy = rock.vy * brake + (ship.y - rock.y) * pull;
      rock.angle += rock.spin * Arena.DT;
      rock.flash = Math.max(0, rock.flash - 5 * Arena.DT);
      rock.age += Arena.DT;
      rock.move();
      for (int j = 0; j < i; j++) {
        if (rock.touches(asteroids.get(j))) {
          bounce(rock, asteroids.get(j));
        }
      }
    }
  }

  /** An elastic collision, with masses that go by area. */
  private static void bounce(Asteroid a, Asteroid b) {
    float normalX = (b.x - a.x) / a.distanceTo(b);
    float normalY = (b.y - a.y) / a.distanceTo(b);
    float closing = (a.vx - b.vx) * normalX + (a.vy - b.vy) * normalY;
    if (closing > 0) {
      float massA = a.radius * a.radius;
      float massB = b.radius * b.radius;
      float impulse = 2 * closing / (massA + massB);
      a.vx -= impulse * massB * normalX;
      a.vy -= impulse * massB * normalY;
      b.vx += impulse * massA * normalX;
      b.vy += impulse * massA * normalY;
    }
  }

  @Task
  static void findShots(
      @WriteFuture Hits hits, @Reads Asteroids asteroids, @Reads Bullets bullets) {
    for (int bullet = 0; bullet < bullets.size(); bullet++) {
      for (int i = 0; i < asteroids.size(); i++) {
        if (asteroids.get(i).touches(bullets.get(bullet))) {
          hits.add(Hits.Cause.BULLET, i, bullet);
          break;
        }
      }
    }
  }

  @Task
  static void findCrashes(@WriteFuture Hits hits, @Reads Asteroids asteroids, @Reads Ship ship) {
    for (int i = 0; i < asteroids.size(); i++) {
      Asteroid rock = asteroids.get(i);
      boolean onNova = ship.nova > 0 && Math.abs(ship.distanceTo(rock) - ship.nova) < rock.radius;
      // A nova spares its own fragments, which are younger than it is.
      if (onNova && rock.age * Ship.NOVA_SPEED > ship.nova) {
        hits.add(Hits.Cause.NOVA, i, -1);
      } else if (ship.isFlying() && ship.shield <= 0 && ship.nova == 0 && ship.touches(rock)) {
        hits.add(Hits.Cause.SHIP, i, -1);
      }
    }
  }

  /** Starts when both writers of the hits are finished. */
  @Task
  static void takeHits(
      @ReadFuture Hits hits,
      @WriteFuture Blasts blasts,
      @Writes Asteroids asteroids,
      @Writes Bullets bullets,
      @Writes Ship ship) {
    for (int i = 0; i < hits.size(); i++) {
      Hits.Hit hit = hits.get(i);
      Asteroid rock = asteroids.get(hit.asteroid);
      if (hit.cause == Hits.Cause.BULLET) {
        rock.health--;
        rock.flash = 0.7f;
        bullets.get(hit.bullet).life = 0;
        blasts.add(bullets.get(hit.bullet), 45, Tint.ICE);
      } else {
        rock.health = 0;
      }
      if (hit.cause == Hits.Cause.SHIP && ship.isFlying()) {
        ship.explode();
        blasts.add(ship, 420, Tint.ALARM);
      }
    }
  }

  @Task
  static void splitAsteroids(
      @WriteFuture Blasts blasts, @Writes Asteroids asteroids, @Writes Score score) {
    for (int i = asteroids.size() - 1; i >= 0; i--) {
      Asteroid rock = asteroids.get(i);
      if (rock.health > 0) {
        continue;
      }
      score.points += POINTS_FOR_SMALL / rock.size;
      blasts.add(rock, 70 + 2 * rock.radius, Tint.FIRE);
      for (int piece = 0; piece < FRAGMENTS && rock.size > Asteroid.SMALL; piece++) {
        float heading = rock.angle + (float) piece / FRAGMENTS;
        float x = rock.x + Maths.cos(heading) * rock.radius * 0.6f;
        float y = rock.y + Maths.sin(heading) * rock.radius * 0.6f;
        asteroids.spawn(rock.size - 1, x, y, heading);
      }
      asteroids.remove(i);
    }
  }
}
