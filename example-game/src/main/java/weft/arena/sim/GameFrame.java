package weft.arena.sim;

import weft.annotations.TaskGraph;

/**
 * One step of the game and its scene, wired at compile time into {@code Graph_GameFrame}.
 *
 * <p>Tasks that conflict over a resource run in the order of this list. {@link Drawing} stands
 * before {@link Flocking} on purpose: it reads the flock as the last step left it, and so runs
 * beside the building of the grid and the steering, not after them.
 */
@TaskGraph(
    include = {
      Flight.class,
      Combat.class,
      Effects.class,
      Drawing.class,
      Flocking.class,
      Rules.class
    })
final class GameFrame {
  private GameFrame() {}
}
