package weft.processor.race.classes;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where class files come from. Classes go by their internal names: {@code game/World$Hud}. */
public interface ClassSource {
  /** The class file, or null if there is none that can be read. */
  byte @Nullable [] read(String name);

  /** The classes of the module that is being compiled, or none if they cannot be listed. */
  List<String> ownClasses();
}
