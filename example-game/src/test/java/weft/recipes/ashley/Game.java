package weft.recipes.ashley;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.utils.ImmutableArray;
import weft.Frame;
import weft.Scheduler;
import weft.annotations.Step;
import weft.annotations.TaskGraph;

/** An Ashley engine whose systems can run either through {@code engine.update} or as a graph. */
@TaskGraph(
    from = Game.class,
    steps = {@Step(Gravity.class), @Step(Fuses.class), @Step(Movement.class)})
final class Game {
  final Engine engine = new Engine();
  final Gravity gravity = new Gravity();
  final Fuses fuses = new Fuses();
  final Movement movement = new Movement();
  final ImmutableArray<Entity> rockets = engine.getEntitiesFor(fuses.getFamily());
  final ImmutableArray<Entity> movers = engine.getEntitiesFor(movement.getFamily());
  final float dt = 1f / 60;

  Game() {
    engine.addSystem(gravity);
    engine.addSystem(fuses);
    engine.addSystem(movement);
  }

  void update(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      Graph_Game.push(frame, this); // in place of engine.update(dt)
    }
  }

  static Entity spark(float height, float up) {
    var position = new Position();
    position.height = height;
    var velocity = new Velocity();
    velocity.up = up;
    return new Entity().add(position).add(velocity);
  }
}
