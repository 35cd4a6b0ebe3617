package weft.processor.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a parameter of a graph with {@code from} gets its value.
 *
 * @param source the object that {@code push} takes
 * @param property its member, or null for the object itself
 */
public record Binding(Parameter source, @Nullable Property property) {
  public Type type() {
    return property == null ? source.type() : property.type();
  }

  /** As messages have it: {@code World.getScore()}. */
  public String describe() {
    return source.type().text(false) + (property == null ? "" : "." + property.member().use());
  }

  /** Equal for the parameters of a graph that are known to be one object. */
  public static String identity(Map<Integer, Binding> bindings, int slot) {
    Binding binding = bindings.get(slot);
    return binding == null ? "#" + slot : binding.key();
  }

  /** Equal for bindings that give one object, as a field and its getter do. */
  public String key() {
    return source.name() + "." + (property == null ? "this" : property.name());
  }
}
