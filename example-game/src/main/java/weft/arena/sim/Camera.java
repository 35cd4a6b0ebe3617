package weft.arena.sim;

/** The middle of the view. */
final class Camera {
  /** Where it would be if it did not shake. */
  float restX = Arena.WIDTH / 2f;

  float restY = Arena.HEIGHT / 2f;
  float shake;
  float x;
  float y;

  boolean sees(float pointX, float pointY, float radius) {
    return Math.abs(pointX - x) < Arena.VIEW_WIDTH / 2f + radius
        && Math.abs(pointY - y) < Arena.VIEW_HEIGHT / 2f + radius;
  }
}
