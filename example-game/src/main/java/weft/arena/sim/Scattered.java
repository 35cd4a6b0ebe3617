package weft.arena.sim;

/** How many calm boids took fright in this step. */
final class Scattered {
  int boids;

  /** Folds in the count of one batch. */
  void add(Scattered part) {
    boids += part.boids;
  }

  void reset() {
    boids = 0;
  }
}
