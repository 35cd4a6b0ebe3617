package weft.recipes.ashley;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import com.badlogic.ashley.utils.ImmutableArray;
import java.util.List;
import java.util.function.Consumer;
import weft.annotations.Count;
import weft.annotations.Index;
import weft.annotations.ReadFuture;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

/** A system that removes and adds entities: a rocket whose fuse is burnt becomes two sparks. */
final class Fuses extends IteratingSystem {
  Fuses() {
    super(Family.all(Fuse.class, Position.class).get());
  }

  @Override
  protected void processEntity(Entity entity, float dt) {
    if (burn(entity, dt)) {
      explode(entity, getEngine());
    }
  }

  @Task
  @Reads(Entity.class)
  @Writes(Fuse.class)
  void run(
      @Index int i,
      @Count ImmutableArray<Entity> rockets,
      @WriteFuture(merge = "addAll") List<Consumer<Engine>> commands,
      float dt) {
    Entity rocket = rockets.get(i);
    if (burn(rocket, dt)) {
      commands.add(engine -> explode(rocket, engine));
    }
  }

  @Task
  @Writes(Entity.class)
  void apply(@ReadFuture List<Consumer<Engine>> commands) {
    for (int i = 0; i < commands.size(); i++) {
      commands.get(i).accept(getEngine());
    }
  }

  private static boolean burn(Entity rocket, float dt) {
    Fuse fuse = Fuse.OF.get(rocket);
    fuse.seconds -= dt;
    return fuse.seconds <= 0;
  }

  private static void explode(Entity rocket, Engine engine) {
    engine.removeEntity(rocket);
    for (int up = -5; up <= 5; up += 10) {
      engine.addEntity(Game.spark(Position.OF.get(rocket).height, up));
    }
  }
}
