package weft.bench.graph;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import weft.Frame;

/** A frame whose tasks were written as source text, and compiled with Weft's processor. */
public interface GeneratedFrame {
  /**
   * Pushes the frame as one {@code @TaskGraph}.
   *
   * @param frame where to
   */
  void pushGraph(Frame frame);

  /**
   * Creates the frame's futures and pushes each of its tasks through its stub.
   *
   * @param frame where to
   */
  void pushByHand(Frame frame);

  /**
   * Calls one task's method directly, as a peer does.
   *
   * @param task its number
   */
  void run(int task);

  /**
   * Loads a frame.
   *
   * @param classes the folder that it was compiled to
   * @param arguments for its one constructor
   * @return an instance
   */
  static GeneratedFrame load(Path classes, Object... arguments) {
    try {
      // Never closed: the frame loads its stubs as it runs, and a folder holds no file open.
      var loader =
          new URLClassLoader(
              new URL[] {classes.toUri().toURL()}, GeneratedFrame.class.getClassLoader());
      return (GeneratedFrame)
          loader.loadClass("generated.Main").getConstructors()[0].newInstance(arguments);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("No compiled frame in " + classes, e);
    }
  }
}
