package weft.recipes.ashley;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.ashley.core.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import weft.Scheduler;
import weft.recipes.RecipeTest;

class GameTest {
  private static final int ROCKETS = 3_000;

  @RecipeTest
  void theGraphLeavesTheEntitiesAsEngineUpdateDoes(Scheduler.Builder builder) {
    Game pushed = withRockets();
    Game updated = withRockets();
    try (Scheduler scheduler = builder.build()) {
      for (int frame = 0; frame < 30; frame++) {
        pushed.update(scheduler);
        updated.engine.update(updated.dt);
        assertThat(stateOf(pushed)).isEqualTo(stateOf(updated));
      }
    }
    int exploded = ROCKETS - pushed.rockets.size();
    assertThat(exploded).isBetween(ROCKETS / 4, ROCKETS * 3 / 4);
    assertThat(pushed.movers.size()).isEqualTo(ROCKETS + exploded);
  }

  private static Game withRockets() {
    var game = new Game();
    var random = new SplittableRandom(1);
    for (int i = 0; i < ROCKETS; i++) {
      var fuse = new Fuse();
      fuse.seconds = random.nextFloat();
      game.engine.addEntity(Game.spark(0, random.nextFloat(20, 40)).add(fuse));
    }
    return game;
  }

  /** Each entity's components, in the engine's order. */
  private static List<Float> stateOf(Game game) {
    List<Float> state = new ArrayList<>();
    for (Entity entity : game.engine.getEntities()) {
      state.add(Position.OF.get(entity).height);
      state.add(Velocity.OF.get(entity).up);
      state.add(Fuse.OF.has(entity) ? Fuse.OF.get(entity).seconds : -1);
    }
    return state;
  }
}
