package weft.arena.sim;

/** Every asteroid in the arena. */
final class Asteroids extends Slots<Asteroid> {
  static final int CAPACITY = 128;

  final Dice dice;

  Asteroids(Dice dice) {
    super(CAPACITY, Asteroid::new);
    this.dice = dice;
  }

  /** Adds an asteroid if there is room. The smaller it is, the faster it flies. */
  void spawn(int size, float x, float y, float heading) {
    if (isFull()) {
      return;
    }
    Asteroid rock = claim();
    float speed = dice.between(0.7f, 1.3f) * (230 - 45 * size);
    rock.place(x, y, Maths.cos(heading) * speed, Maths.sin(heading) * speed);
    rock.radius = 12 << size;
    rock.size = size;
    rock.health = 2 * size - 1;
    rock.look = dice.below(Sprite.ROCKS.size());
    rock.angle = heading;
    rock.spin = dice.between(-0.25f, 0.25f) / size;
    rock.flash = 1;
    rock.age = 0;
  }
}
