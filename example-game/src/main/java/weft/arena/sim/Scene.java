package weft.arena.sim;

/**
 * All that a window needs to show one step. It shares nothing with the world, so one scene can be
 * drawn while the next is simulated.
 */
public final class Scene {
  /** Four corners, each x, y, packed colour, u and v: the layout of libGDX's SpriteBatch. */
  private static final int FLOATS_PER_SPRITE = 20;

  private final float[] vertices;
  int sprites;
  float cameraX = Arena.WIDTH / 2f;
  float cameraY = Arena.HEIGHT / 2f;
  int points;
  int lives;
  int wave;
  float waveAge;
  float charge;

  Scene(int boids) {
    vertices = new float[(boids + DrawList.MAX_OTHERS) * FLOATS_PER_SPRITE];
  }

  /** Writes one sprite's corners. Different positions may be written at the same time. */
  void put(int position, DrawList.Item item) {
    float alongX = item.forwardX * item.halfLength;
    float alongY = item.forwardY * item.halfLength;
    float leftX = -item.forwardY * item.halfWidth;
    float leftY = item.forwardX * item.halfWidth;
    float tint = Float.intBitsToFloat(item.tint);
    Sprite sprite = item.sprite;
    float u0 = (float) sprite.left() / Sprite.ATLAS_WIDTH;
    float v0 = (float) sprite.top() / Sprite.ATLAS_HEIGHT;
    float u1 = (float) (sprite.left() + sprite.side()) / Sprite.ATLAS_WIDTH;
    float v1 = (float) (sprite.top() + sprite.side()) / Sprite.ATLAS_HEIGHT;
    int at = position * FLOATS_PER_SPRITE;
    corner(at, item.x - alongX - leftX, item.y - alongY - leftY, tint, u0, v1);
    corner(at + 5, item.x - alongX + leftX, item.y - alongY + leftY, tint, u0, v0);
    corner(at + 10, item.x + alongX + leftX, item.y + alongY + leftY, tint, u1, v0);
    corner(at + 15, item.x + alongX - leftX, item.y + alongY - leftY, tint, u1, v1);
  }

  private void corner(int at, float x, float y, float tint, float u, float v) {
    vertices[at] = x;
    vertices[at + 1] = y;
    vertices[at + 2] = tint;
    vertices[at + 3] = u;
    vertices[at + 4] = v;
  }

  /** {@return the sprites' corners, from back to front, with premultiplied alpha} Not a copy. */
  public float[] vertices() {
    return vertices;
  }

  /** {@return how much of {@link #vertices} is in use} */
  public int floats() {
    return sprites * FLOATS_PER_SPRITE;
  }

  /** {@return the x in the middle of the view} */
  public float cameraX() {
    return cameraX;
  }

  /** {@return the y in the middle of the view} */
  public float cameraY() {
    return cameraY;
  }

  /** {@return the score} */
  public int points() {
    return points;
  }

  /** {@return the ships left, counting the one in flight} */
  public int lives() {
    return lives;
  }

  /** {@return the number of the wave, from 1} */
  public int wave() {
    return wave;
  }

  /** {@return the seconds since the wave began} */
  public float waveAge() {
    return waveAge;
  }

  /** {@return the nova's charge, from 0 to 1} */
  public float charge() {
    return charge;
  }
}
