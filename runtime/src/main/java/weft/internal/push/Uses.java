package weft.internal.push;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import weft.internal.task.Awaitable;
import weft.internal.task.FutureState;
import weft.internal.task.Task;
import weft.spi.Merger;
import weft.spi.PayloadType;

/** Some of the things that one push names, and what it does with each. */
public final class Uses {
  /**
   * The slot of a use that is an option of the launch, and of one that is declared but has none.
   */
  static final int OPTION = -2;

  static final int NO_SLOT = -1;

  /** One thing that a push names. */
  public static final class Use {
    public Role role = Role.AFTER;

    /** An {@link Awaitable} or a resource; null if the user passed null. */
    @Nullable Object target;

    @Nullable PayloadType<?> payload;
    @Nullable Merger<?> merger;
    int slot;

    /** For a resource, in place of a role. */
    boolean write;

    public Object resource() {
      return requireNonNull(target);
    }

    public boolean writesResource() {
      return write;
    }

    Awaitable awaitable() {
      // Casts to classes, which cost far less than one to an interface.
      return target instanceof Task task ? task : future();
    }

    FutureState future() {
      return (FutureState) resource();
    }
  }

  private Use[] uses = {};
  private int size;

  Uses(int capacity) {
    grow(capacity);
  }

  Use add(Role role, @Nullable Object target, int slot) {
    Use use = add(target, slot);
    if (use.role != role) {
      use.role = role;
    }
    return use;
  }

  void addResource(boolean write, @Nullable Object resource, int slot) {
    add(resource, slot).write = write;
  }

  private Use add(@Nullable Object target, int slot) {
    if (size == uses.length) {
      grow(size * 2 + 2);
    }
    Use use = uses[size++];
    use.target = target;
    use.slot = slot;
    return use;
  }

  public Use get(int index) {
    return uses[index];
  }

  public int size() {
    return size;
  }

  boolean has(Role role) {
    for (int i = 0; i < size; i++) {
      if (uses[i].role == role) {
        return true;
      }
    }
    return false;
  }

  void clear() {
    for (int i = 0; i < size; i++) {
      uses[i].target = null;
      uses[i].payload = null;
      uses[i].merger = null;
    }
    size = 0;
  }

  private void grow(int capacity) {
    Use[] grown = Arrays.copyOf(uses, capacity);
    for (int i = uses.length; i < capacity; i++) {
      grown[i] = new Use();
    }
    uses = grown;
  }
}
