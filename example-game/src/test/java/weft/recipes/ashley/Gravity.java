package weft.recipes.ashley;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.Writes;

/** A system that runs whole, on one thread, beside those that it does not conflict with. */
final class Gravity extends IteratingSystem {
  Gravity() {
    super(Family.all(Velocity.class).get());
  }

  @Override
  protected void processEntity(Entity entity, float dt) {
    Velocity.OF.get(entity).up -= 9.8f * dt;
  }

  @Task
  @Reads(Entity.class)
  @Writes(Velocity.class)
  void run(float dt) {
    update(dt);
  }
}
