package weft.load;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a {@link Load} loads in three stages: {@link #prepare}, {@link #create} and {@link
 * #finish}. Assets are told apart by {@code equals}, so a record makes a good one.
 *
 * <p>Each stage happens-before the next, and before every stage of the assets that depend on this.
 *
 * @param <P> what is prepared in the background, such as decoded pixels
 * @param <T> what the game gets, such as a texture
 */
public interface Asset<P extends @Nullable Object, T extends @Nullable Object> {
  /** {@return the name in errors and profiles} */
  String name();

  /** {@return the assets to load before this one is prepared} Asked once, when a load starts. */
  default List<? extends Asset<?, ?>> dependencies() {
    return List.of();
  }

  /**
   * Does the slow part, in the background.
   *
   * @param load where to {@linkplain Load#get get} the dependencies, which are all loaded
   * @return what {@link #create} needs
   * @throws Exception to fail this asset and skip those that depend on it
   */
  P prepare(Load load) throws Exception;

  /**
   * Makes the value, on the thread that calls {@link Load#update}. Keep it short.
   *
   * @param prepared what {@link #prepare} returned
   * @return the value
   * @throws Exception to fail this asset and skip those that depend on it
   */
  T create(P prepared) throws Exception;

  /**
   * Completes the value, in the background.
   *
   * @param value what {@link #create} returned
   * @throws Exception to fail this asset and skip those that depend on it
   */
  default void finish(T value) throws Exception {}

  /**
   * Frees what was prepared. Called exactly once, on any thread: after {@link #finish}, or when a
   * failure or {@link Load#close} has ruled out the remaining stages.
   *
   * @param prepared what {@link #prepare} returned
   */
  default void release(P prepared) {}

  /**
   * Frees the value. Called exactly once, by {@link Load#close} on its thread, after the assets
   * that depend on this one are disposed.
   *
   * @param value what {@link #create} returned
   */
  default void dispose(T value) {}
}
