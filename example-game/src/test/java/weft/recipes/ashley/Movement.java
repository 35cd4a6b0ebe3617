package weft.recipes.ashley;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import com.badlogic.ashley.utils.ImmutableArray;
import weft.annotations.Count;
import weft.annotations.Index;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.Writes;

/** A system whose entities are shared out among the threads. */
final class Movement extends IteratingSystem {
  Movement() {
    super(Family.all(Position.class, Velocity.class).get());
  }

  @Override
  protected void processEntity(Entity entity, float dt) {
    Position.OF.get(entity).height += Velocity.OF.get(entity).up * dt;
  }

  @Task
  @Reads({Entity.class, Velocity.class})
  @Writes(Position.class)
  void run(@Index int i, @Count ImmutableArray<Entity> movers, float dt) {
    processEntity(movers.get(i), dt);
  }
}
