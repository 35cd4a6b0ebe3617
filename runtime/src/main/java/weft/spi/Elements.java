package weft.spi;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A copy of the elements that a step is repeated for, made at the push. It comes from {@link
 * Push#elements}, and is passed to the graph as an argument. Each element is a slot.
 */
public final class Elements implements Arguments {
  private @Nullable Object[] references = new Object[8];
  private long[] primitives = new long[8];
  private int size;

  /** For the runtime. */
  public Elements() {}

  /**
   * Adds a reference.
   *
   * @param element the element
   */
  public void add(@Nullable Object element) {
    makeRoom();
    references[size++] = element;
  }

  /**
   * Adds a primitive.
   *
   * @param bits an integral element, or what {@link Push#bits} makes of another
   */
  public void add(long bits) {
    makeRoom();
    primitives[size++] = bits;
  }

  private void makeRoom() {
    if (size == primitives.length) {
      references = Arrays.copyOf(references, size * 2);
      primitives = Arrays.copyOf(primitives, size * 2);
    }
  }

  /** {@return the number of elements} */
  public int size() {
    return size;
  }

  /** Removes all elements. */
  public void clear() {
    Arrays.fill(references, 0, size, null);
    size = 0;
  }

  @Override
  @SuppressWarnings({
    "unchecked",
    "NullAway",
    "TypeParameterUnusedInFormals"
  }) // Typed by the graph.
  public <T extends @Nullable Object> T reference(int slot) {
    return (T) references[slot];
  }

  @Override
  public long longAt(int slot) {
    return primitives[slot];
  }
}
