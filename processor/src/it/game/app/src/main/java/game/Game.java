package game;

import engine.Physics;
import weft.annotations.ReadFuture;
import weft.annotations.Task;
import weft.annotations.TaskGraph;

@TaskGraph(include = {Physics.class, Rules.class})
final class Game {
  @Task
  static void show(@ReadFuture Score score, String label) {
    System.out.println(label + ": " + score.points);
  }
}
