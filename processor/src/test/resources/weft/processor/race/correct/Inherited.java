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

  static final float[] TEMPORARY = new float[1];

  static class Counting {
    @Task void update() { note(); }

    void note() { TEMPORARY[0]++; }
  }

  static class Quiet extends Counting { @Override void note() {} }

  static class Replaced extends Counting { @Override void update() {} }

  @TaskGraph(steps = {@Step(value = Quiet.class, times = "rounds"), @Step(value = Replaced.class, times = "rounds")})
  static class Overridden {}

  static class Looking {
    @Task void look(@Reads Body body) { note(body); }

    private void note(Body body) {}
  }

  static class Namesake extends Looking { void note(Body body) { body.x++; } }

  @TaskGraph(steps = @Step(Namesake.class))
  static class NotOverridden {}

  static class Hit {
    Body body;
  }

  static class Fleet {
    Body[] bodies;
  }

  static class Hitting<T> {
    @Task void hit(@Reads Hit hit, @Writes T world) { apply(hit); }

    void apply(Hit hit) {}
  }

  static class FleetHitting extends Hitting<Fleet> { @Override void apply(Hit hit) { hit.body.x++; } }

  @TaskGraph(steps = @Step(FleetHitting.class))
  static class PointsIntoTypeArgument {}
}
