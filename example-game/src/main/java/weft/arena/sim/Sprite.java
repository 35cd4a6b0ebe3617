package weft.arena.sim;

import java.util.List;

/** The pictures that a scene is made of, each with its square in the atlas. They point right. */
public enum Sprite {
  /** An asteroid. */
  ROCK_A(0, 0, 256),
  /** An asteroid. */
  ROCK_B(256, 0, 256),
  /** An asteroid. */
  ROCK_C(512, 0, 256),
  /** An asteroid. */
  ROCK_D(768, 0, 256),
  /** A shock wave or a shield. */
  RING(0, 256, 256),
  /** The player. */
  SHIP(256, 256, 128),
  /** A soft light, which is stretched for bullets, flames and sparks. */
  GLOW(384, 256, 128),
  /** A boid, or a pointer to an asteroid that is off screen. */
  DART(512, 256, 64);

  /** The atlas's width in pixels. */
  public static final int ATLAS_WIDTH = 1024;

  /** The atlas's height in pixels. */
  public static final int ATLAS_HEIGHT = 512;

  static final List<Sprite> ROCKS = List.of(ROCK_A, ROCK_B, ROCK_C, ROCK_D);

  private final int left;
  private final int top;
  private final int side;

  Sprite(int left, int top, int side) {
    this.left = left;
    this.top = top;
    this.side = side;
  }

  /** {@return the first column of its square} */
  public int left() {
    return left;
  }

  /** {@return the first row of its square} */
  public int top() {
    return top;
  }

  /** {@return the side of its square, in pixels} */
  public int side() {
    return side;
  }
}
