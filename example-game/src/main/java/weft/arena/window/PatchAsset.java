package weft.arena.window;

import weft.arena.art.Patch;
import weft.load.Asset;
import weft.load.Load;

/** Paints a patch in the background. A game with image files would decode one here. */
record PatchAsset(Patch patch) implements Asset<int[], int[]> {
  @Override
  public String name() {
    return patch.name();
  }

  @Override
  public int[] prepare(Load load) {
    return patch.paint();
  }

  @Override
  public int[] create(int[] pixels) {
    return pixels;
  }
}
