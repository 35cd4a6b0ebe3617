package weft.processor.race.classes;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's classes. Their files are never parsed, since they may be newer than ASM knows: the
 * running JDK says how they extend each other.
 */
public final class Jdk {
  /** Libraries use some of these too, as in {@code javax.vecmath}. */
  private static final List<String> PACKAGES = List.of("java/", "javax/", "jdk/", "sun/");

  private static final Map<String, Optional<Class<?>>> LOADED = new ConcurrentHashMap<>();

  private Jdk() {}

  /** Whether a class is the JDK's. Arrays count as such. */
  public static boolean has(String name) {
    return name.startsWith("[") || name.startsWith("java/") || load(name) != null;
  }

  /** The class of an internal name, not initialised, if the JDK has one. */
  public static @Nullable Class<?> load(String name) {
    for (String prefix : PACKAGES) {
      if (name.startsWith(prefix)) {
        return LOADED.computeIfAbsent(name, Jdk::find).orElse(null);
      }
    }
    return null;
  }

  private static Optional<Class<?>> find(String name) {
    try {
      return Optional.of(
          Class.forName(name.replace('/', '.'), false, ClassLoader.getPlatformClassLoader()));
    } catch (ClassNotFoundException e) {
      return Optional.empty();
    }
  }
}
