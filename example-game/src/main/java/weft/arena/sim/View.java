package weft.arena.sim;

/** A rectangle of the arena, and the sprites that show it. */
public final class View {
  /** Four corners, each x, y, packed colour, u and v: the layout of libGDX's SpriteBatch. */
  private static final int FLOATS_PER_SPRITE = 20;

  /** The minimap shows about so many boids. Their heights are even, so never twice as many. */
  private static final int MINIMAP_BOIDS = 1500;

  final boolean followsCamera;

  /**
   * Boids that fly lower are left out. A boid keeps its height, so the same ones show each step.
   */
  final float lowestBoid;

  /** How much larger than life the boids and the ship are drawn. */
  final float iconScale;

  float x = Arena.WIDTH / 2f;
  float y = Arena.HEIGHT / 2f;
  int sprites;
  private final float width;
  private final float height;
  private final float[] vertices;

  private View(boolean followsCamera, float lowestBoid, float iconScale, int mostBoids) {
    this.followsCamera = followsCamera;
    this.lowestBoid = lowestBoid;
    this.iconScale = iconScale;
    width = followsCamera ? Arena.VIEW_WIDTH : Arena.WIDTH;
    height = followsCamera ? Arena.VIEW_HEIGHT : Arena.HEIGHT;
    vertices = new float[(mostBoids + DrawList.MAX_OTHERS) * FLOATS_PER_SPRITE];
  }

  static View ofCamera(int boids) {
    return new View(/* followsCamera= */ true, 0, 1, boids);
  }

  static View ofWholeArena(int boids) {
    float lowestBoid = 1 - (float) MINIMAP_BOIDS / Math.max(boids, MINIMAP_BOIDS);
    return new View(/* followsCamera= */ false, lowestBoid, 3, 2 * MINIMAP_BOIDS);
  }

  boolean sees(float pointX, float pointY, float radius) {
    return Math.abs(pointX - x) < width / 2 + radius && Math.abs(pointY - y) < height / 2 + radius;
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
}
