package weft.recipes;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import weft.Frame;
import weft.Scheduler;

/** A host that swaps the class loader of its gameplay between two frames. */
final class HotReload implements AutoCloseable {
  private final ClassLoader host;
  private URLClassLoader loader;
  private Gameplay gameplay;

  HotReload(ClassLoader host) {
    this.host = host;
  }

  /** Call it between two frames. */
  void reload(URL classes) throws IOException, ReflectiveOperationException {
    var next = new URLClassLoader(new URL[] {classes}, host);
    Class<?> rules = next.loadClass("weft.recipes.gameplay.Rules");
    gameplay = rules.asSubclass(Gameplay.class).getConstructor().newInstance();
    if (loader != null) {
      loader.close();
    }
    loader = next;
  }

  void step(Scheduler scheduler, List<Integer> state) {
    try (Frame frame = scheduler.beginFrame()) {
      gameplay.push(frame, state);
    }
  }

  ClassLoader loader() {
    return loader;
  }

  @Override
  public void close() throws IOException {
    if (loader != null) {
      loader.close();
    }
  }
}
