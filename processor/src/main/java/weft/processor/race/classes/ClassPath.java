package weft.processor.race.classes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every class that the compilation can see, but the JDK's. Each is parsed when first asked for. */
public final class ClassPath {
  /** The internal name of {@code Object}. */
  public static final String OBJECT = "java/lang/Object";

  private final ClassSource source;
  private final Map<String, Optional<ClassFile>> files = new HashMap<>();
  private final Map<String, Set<String>> ancestries = new HashMap<>();
  private final OwnModule module;

  public ClassPath(ClassSource source) {
    this.source = source;
    this.module = new OwnModule(source, this);
  }

  /** The module that is being compiled. */
  public OwnModule module() {
    return module;
  }

  /** Null for a class of the JDK, and for one that is missing or cannot be read. */
  public @Nullable ClassFile find(String name) {
    return files.computeIfAbsent(name, this::parse).orElse(null);
  }

  private Optional<ClassFile> parse(String name) {
    byte[] bytes = Jdk.has(name) ? null : source.read(name);
    try {
      return bytes == null ? Optional.empty() : Optional.of(new ClassFile(bytes));
    } catch (RuntimeException damagedOrTooNew) {
      return Optional.empty();
    }
  }

  /**
   * A class, its superclasses, then its interfaces. Each line ends at the first class that cannot
   * be parsed.
   */
  public Set<String> ancestry(String name) {
    return ancestries.computeIfAbsent(name, this::findAncestry);
  }

  private Set<String> findAncestry(String name) {
    Set<String> found = new LinkedHashSet<>();
    for (String at = name; at != null && found.add(at); ) {
      ClassFile file = find(at);
      at = file == null ? null : file.node.superName;
    }
    List<String> waiting = new ArrayList<>(found);
    for (int i = 0; i < waiting.size(); i++) {
      ClassFile file = find(waiting.get(i));
      if (file != null) {
        file.node.interfaces.stream().filter(found::add).forEach(waiting::add);
      }
    }
    return found;
  }

  /** Whether a class is another, or is known to extend it. */
  public boolean isSubtype(String name, String of) {
    if (of.equals(OBJECT) || ancestry(name).contains(of)) {
      return true;
    }
    Class<?> ofJdk = Jdk.load(of);
    if (ofJdk != null) {
      for (String ancestor : ancestry(name)) {
        Class<?> loaded = Jdk.load(ancestor);
        if (loaded != null && ofJdk.isAssignableFrom(loaded)) {
          return true;
        }
      }
    }
    return false;
  }

  /** The class itself if it cannot be parsed, or else the nearest superclass that cannot. */
  public String unparsedSuperclass(String name) {
    for (String ancestor : ancestry(name)) {
      if (find(ancestor) == null) {
        return ancestor;
      }
    }
    return OBJECT;
  }

  /** The method that a call on a class finds. It may have no body. Null if it is the JDK's. */
  public @Nullable Code method(String type, String name, String descriptor) {
    for (String ancestor : ancestry(type)) {
      ClassFile file = find(ancestor);
      Code method = file == null ? null : file.method(name, descriptor);
      if (method != null) {
        return method;
      }
    }
    return null;
  }

  /** The field that an instruction names, in that class or one above it. */
  public @Nullable Field field(String type, String name) {
    for (String ancestor : ancestry(type)) {
      ClassFile file = find(ancestor);
      Field field = file == null ? null : file.field(name);
      if (field != null) {
        return field;
      }
    }
    return null;
  }
}
