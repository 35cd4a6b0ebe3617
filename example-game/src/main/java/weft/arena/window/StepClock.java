package weft.arena.window;

import weft.arena.sim.Arena;

/** Turns the time between frames into a whole number of fixed steps. */
final class StepClock {
  /** A machine that cannot keep up slows the game down, and does not fall ever further behind. */
  static final int MAX_STEPS = 4;

  /** In steps. It rests half-way, so a display's jitter does not make frames of 0 and 2 steps. */
  private double owed = 0.5;

  int stepsFor(float seconds) {
    double steps = Math.min(seconds * Arena.STEPS_PER_SECOND, MAX_STEPS);
    owed += Math.abs(steps - 1) < 0.05 ? 1 : steps;
    int due = (int) owed;
    owed -= due;
    return due;
  }
}
