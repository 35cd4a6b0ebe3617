package weft.arena.sim;

/** The middle of the view. */
final class Camera {
  /** Where it would be if it did not shake. */
  float restX = Arena.WIDTH / 2f;

  float restY = Arena.HEIGHT / 2f;
  float shake;
  float x;
  float y;
}
