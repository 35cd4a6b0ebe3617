package racy;

import racy.Model.*;
import weft.annotations.*;

/** Tasks that race only as a subclass has them. */
class Inherited {
  static final Vec TEMPORARY = new Vec();

  static class Visiting {
    @Task void visit(@Reads Enemy enemy) { see(enemy); } // Race Inherited.Hurting.visit declares @Reads enemy

    void see(Enemy enemy) {}
  }

  static class Hurting extends Visiting { @Override void see(Enemy enemy) { enemy.health--; } }

  static class Harmless extends Visiting {}

  @TaskGraph(steps = {@Step(Harmless.class), @Step(Hurting.class), @Step(Hurting.class)})
  static class Reader {}

  abstract static class Updating {
    @Task void update() { step(); } // Race Inherited.Right.update also writes

    abstract void step();
  }

  static class Left extends Updating { @Override void step() { TEMPORARY.x--; } }

  static class Right extends Updating { @Override void step() { TEMPORARY.x++; } }

  @TaskGraph(steps = {@Step(Left.class), @Step(Right.class)})
  static class Siblings {}

  static class Looking {
    @Task void look(@Reads Enemy enemy) {} // Race Inherited.Touching.look declares @Reads enemy
  }

  static class Touching extends Looking { @Override void look(Enemy enemy) { enemy.health--; } }

  @TaskGraph(steps = @Step(Touching.class))
  static class Overridden {}

  static class Wrong {
    @Task void hurt(@Reads Enemy enemy) { enemy.health--; } // Race Inherited.Wrong.hurt declares
  }

  static class Heir extends Wrong {}

  @TaskGraph(steps = {@Step(Heir.class), @Step(value = Heir.class, times = "rounds")})
  static class SaidOnce {}
}
