package weft.arena.web;

import com.badlogic.gdx.files.FileHandle;
import com.github.xpenatan.gdx.teavm.backends.shared.config.AssetsCopy;
import com.github.xpenatan.gdx.teavm.backends.shared.config.TeaAssets;
import com.github.xpenatan.gdx.teavm.backends.shared.config.compiler.TeaCompiler;
import com.github.xpenatan.gdx.teavm.backends.shared.config.compiler.TeaCompilerData;
import com.github.xpenatan.gdx.teavm.backends.web.config.backend.WebBackend;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.teavm.vm.TeaVMOptimizationLevel;
import weft.arena.window.WebMain;

/** Compiles the game to a page. */
public final class Build {
  private static final int PORT = 8080;

  private Build() {}

  /** The backend finds libGDX's own resources only by the paths that Gradle gives to jars. */
  private static final class WithDefaultFont extends WebBackend {
    private static final String FONT = "com/badlogic/gdx/utils/lsans-15";

    @Override
    protected void copyAssets(TeaCompilerData data) {
      super.copyAssets(data);
      FileHandle assets = releasePath.child(ASSETS_FOLDER_NAME);
      List<String> files = new ArrayList<>(List.of(FONT + ".fnt", FONT + ".png"));
      AssetsCopy.generateAssetsFile(
          AssetsCopy.copyResources(classLoader, files, assetFilter, assets),
          assets,
          assets.child(TeaAssets.ASSETS_FILE_NAME));
    }
  }

  /**
   * Writes the page.
   *
   * @param args the folder in which to make {@code webapp}; and whether to serve it afterwards
   */
  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    new TeaCompiler(new WithDefaultFont().setHtmlTitle("Weft Arena"))
        .setMainClass(WebMain.class.getName())
        .setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED)
        .setObfuscated(true)
        .build(folder.toFile());
    if (Boolean.parseBoolean(args[1])) {
      System.out.println("Play at " + Server.start(folder.resolve("webapp"), PORT).address());
      System.out.println("Ctrl+C ends it.");
    }
  }
}
