package weft.arena.window;

import weft.arena.sim.Mode;

/**
 * How the game in the window starts, and when it ends.
 *
 * @param seed decides all that is random
 * @param boids the size of the flock
 * @param mode how to run the systems, until the player switches
 * @param frames how many frames to play after the splash screen, each exactly one step; or 0 to
 *     follow the clock until the window is closed
 * @param autopilot whether the game plays by itself
 * @param profiler whether the live profiler shows from the start
 * @param screenshot whether to take a picture of the last of the frames
 */
public record Settings(
    long seed,
    int boids,
    Mode mode,
    int frames,
    boolean autopilot,
    boolean profiler,
    boolean screenshot) {
  /** The most threads that the game will ask for. */
  public static final int MAX_THREADS = 256;
}
