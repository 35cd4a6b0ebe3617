package weft.arena.sim;

import weft.annotations.Step;
import weft.annotations.TaskGraph;

/**
 * One step of the game and its scene, wired at compile time into {@code Graph_GameFrame}. Each
 * parameter of a task is the member of {@link World} that has its name.
 *
 * <p>Tasks that conflict over a resource run in the order of this list. {@link Drawing} stands
 * before {@link Flocking} on purpose: it reads the flock as the last step left it, and so runs
 * beside the building of the grid and the steering, not after them.
 */
@TaskGraph(
    from = World.class,
    steps = {
      @Step(Flight.class),
      @Step(Combat.class),
      @Step(Effects.class),
      @Step(value = Drawing.class, each = "views", as = "view"),
      @Step(Flocking.class),
      @Step(Rules.class)
    })
final class GameFrame {
  private GameFrame() {}
}
