package weft.processor.model;

import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * A task's mention of a payload.
 *
 * @param name what tells futures of one type apart in a graph, or empty
 * @param merge the name given as {@code merge}, or empty
 * @param merger the method of that name that takes a part, if there is one
 */
public record Link(Payload payload, String name, String merge, @Nullable Member merger) {
  /** A mention with no name and no merge. */
  public static Link to(Payload payload) {
    return new Link(payload, "", "", null);
  }

  /** Equal for the mentions that mean one future of a graph. */
  public String key() {
    return payload.key() + "\n" + name;
  }

  /** A name for a variable that holds the future. */
  public String variable() {
    if (SourceVersion.isIdentifier(name)) {
      return name;
    }
    return Names.variable(
        payload.type() instanceof Type.Declared declared && declared.arguments().isEmpty()
            ? declared.ref().simpleName()
            : payload.shortName());
  }

  /** The future as a drawing labels it. */
  public String label() {
    return name.isEmpty() ? payload.type().text(false) : name;
  }

  /** The future as messages call it. */
  public String describe() {
    return payload.shortFutureName() + (name.isEmpty() ? "" : " \"" + name + "\"");
  }
}
