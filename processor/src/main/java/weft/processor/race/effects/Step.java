package weft.processor.race.effects;

import org.jspecify.annotations.Nullable;
import weft.processor.race.classes.Field;

/**
 * One way from an object to something in it: a field, an element, or a part of a JDK object.
 *
 * @param text how a message shows it after the object
 */
public record Step(String text, @Nullable Field field) {
  /** Any element of an array or a collection, or any value of a map. */
  public static final Step ELEMENT = new Step("[]", null);

  /** All that a JDK object keeps for itself, such as a list's size or a buffer's position. */
  public static final Step STATE = new Step("", null);

  /** Any key of a map. */
  static final Step KEY = new Step(".key", null);

  /** From a map's entry, or from its set of entries or of keys, back to the map. */
  static final Step MAP = new Step(".map", null);

  static Step of(Field field) {
    return new Step(field.name(), field);
  }

  /** The element at an index, which is null if it is no constant. */
  static Step element(@Nullable Integer index) {
    return index == null ? ELEMENT : new Step("[" + index + "]", null);
  }

  /** What a lambda captures, by position. */
  static Step captured(int position) {
    return new Step(".captured" + position, null);
  }

  public boolean isElement() {
    return text.startsWith("[");
  }

  /** The same step, with no constant index. */
  public Step general() {
    return isElement() ? ELEMENT : this;
  }

  boolean mayBe(Step other) {
    return equals(other) || equals(other.general()) || other.equals(general());
  }

  // By hand, as the generated ones are slow in a compiler that has only just started.
  @Override
  @SuppressWarnings("ReferenceEquality")
  public boolean equals(@Nullable Object other) {
    return other instanceof Step step && field == step.field && text.equals(step.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }
}
