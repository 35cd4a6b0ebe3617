package weft.processor.model;

import java.util.StringJoiner;

/**
 * A {@code @Step}. A name that it does not give is empty.
 *
 * @param site the graph's class, with the index of the step in place of a parameter's
 */
public record Step(Type type, String times, String each, String as, String runIf, Site site) {
  /** Whether it may have more than one instance. */
  public boolean repeats() {
    return !times.isEmpty() || !each.isEmpty();
  }

  /** The name of its class. */
  public String name() {
    return type.text(false);
  }

  /** For a reader: {@code View, for each camera of cameras, if playing}. */
  public String describe() {
    StringJoiner text = new StringJoiner(", ").add(name());
    if (!times.isEmpty()) {
      text.add(times + " times");
    }
    if (!each.isEmpty()) {
      text.add("for each " + as + " of " + each);
    }
    if (!runIf.isEmpty()) {
      text.add("if " + runIf);
    }
    return text.toString();
  }
}
