package weft.recipes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import weft.Scheduler;

class HotReloadTest {
  private static final String PACKAGE = "weft/recipes/gameplay";

  /** The host of a real game does not have the gameplay on its class path. */
  private static final ClassLoader HOST =
      new ClassLoader(HotReloadTest.class.getClassLoader()) {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
          if (name.replace('.', '/').startsWith(PACKAGE)) {
            throw new ClassNotFoundException(name);
          }
          return super.loadClass(name, resolve);
        }
      };

  @TempDir Path folder;

  @RecipeTest
  void newCodeRunsInTheNextFrameAndTheOldLoaderIsCollected(Scheduler.Builder builder)
      throws Exception {
    List<Integer> state = new ArrayList<>();
    try (Scheduler scheduler = builder.build();
        var game = new HotReload(HOST)) {
      game.reload(build(1));
      for (int i = 0; i < 5; i++) {
        game.step(scheduler, state);
      }
      Reference<ClassLoader> old = new WeakReference<>(game.loader());

      game.reload(build(2));
      for (int i = 0; i < 10 && !old.refersTo(null); i++) {
        System.gc();
      }
      assertTrue(old.refersTo(null), "the old loader is still reachable");
      game.step(scheduler, state);
    }
    assertEquals(List.of(100, 100, 100, 100, 100, 200), state);
  }

  /** The gameplay's classes, with its tuning compiled afresh. */
  private URL build(int damage) throws Exception {
    Path root = folder.resolve("build" + damage);
    Path copy = Files.createDirectories(root.resolve(PACKAGE));
    try (Stream<Path> files = Files.list(Path.of(getClass().getResource("/" + PACKAGE).toURI()))) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(file.getFileName()));
      }
    }
    String source =
        "package weft.recipes.gameplay; class Tuning { static int damage() { return %d; } }";
    Path tuning = Files.writeString(copy.resolve("Tuning.java"), source.formatted(damage));
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, "-proc:none", "-cp", root.toString(), tuning.toString()));
    return root.toUri().toURL();
  }
}
