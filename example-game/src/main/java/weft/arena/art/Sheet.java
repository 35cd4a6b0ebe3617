package weft.arena.art;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import weft.arena.sim.Sprite;

/**
 * What goes into one texture.
 *
 * @param name what it shows
 * @param width its width in pixels
 * @param height its height in pixels
 * @param patches its parts, which do not overlap
 */
public record Sheet(String name, int width, int height, List<Patch> patches) {
  /** Every {@link Sprite}. */
  public static final Sheet ATLAS =
      new Sheet(
          "atlas",
          Sprite.ATLAS_WIDTH,
          Sprite.ATLAS_HEIGHT,
          Arrays.stream(Sprite.values()).map(SpriteArt::patch).toList());

  /** The backdrop, cut into strips so that every core can paint some. */
  public static final Sheet SKY =
      new Sheet(
          "sky",
          Sky.WIDTH,
          Sky.HEIGHT,
          IntStream.range(0, Sky.STRIPS).mapToObj(Sky::strip).toList());
}
