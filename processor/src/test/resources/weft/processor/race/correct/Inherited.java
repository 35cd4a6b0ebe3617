package correct;

import weft.annotations.*;

/** Tasks that a step has from its superclass. */
class Inherited {
  static class Body {
    float x;
  }

  static class Ship extends Body {}

  static class Mover<T extends Body> {
    @Task void move(@Writes T body, float dt) { body.x += dt; }
  }

  static class ShipMover extends Mover<Ship> {}

  @TaskGraph(steps = @Step(value = ShipMover.class, each = "ships", as = "body"))
  static class Generic {}
}
