package weft.arena.window;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;
import weft.arena.art.Sheet;
import weft.load.Asset;
import weft.load.Load;

/** A texture: put together from its patches on a worker, and uploaded on the GL thread. */
record SheetAsset(Sheet sheet, boolean mipmaps) implements Asset<Pixmap, Texture> {
  @Override
  public String name() {
    return sheet.name();
  }

  @Override
  public List<PatchAsset> dependencies() {
    return sheet.patches().stream().map(PatchAsset::new).toList();
  }

  @Override
  public Pixmap prepare(Load load) {
    Pixmap pixmap = new Pixmap(sheet.width(), sheet.height(), Pixmap.Format.RGBA8888);
    IntBuffer pixels = pixmap.getPixels().duplicate().order(ByteOrder.BIG_ENDIAN).asIntBuffer();
    for (PatchAsset part : dependencies()) {
      part.patch().copyInto(load.get(part), pixels, sheet.width());
    }
    return pixmap;
  }

  @Override
  public Texture create(Pixmap pixmap) {
    Texture texture = new Texture(pixmap, mipmaps);
    texture.setFilter(
        mipmaps ? TextureFilter.MipMapLinearNearest : TextureFilter.Linear, TextureFilter.Linear);
    return texture;
  }

  @Override
  public void release(Pixmap pixmap) {
    pixmap.dispose();
  }

  @Override
  public void dispose(Texture texture) {
    texture.dispose();
  }
}
