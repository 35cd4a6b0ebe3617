package weft;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import weft.spi.Merger;
import weft.spi.PayloadType;

/** The futures, resources and foreign tasks that one push names, and what it does with each. */
final class Uses {
  /** What a push does with one thing. */
  enum Role {
    AFTER,
    READ,
    ARGUMENT,
    WRITE,
    MERGE,
    RESULT,
    SIGNAL,
    READ_RESOURCE,
    WRITE_RESOURCE;

    @SuppressWarnings("EnumOrdinal") // Any distinct bits will do.
    private final int bit = 1 << ordinal();

    boolean waits() {
      return this == AFTER || this == READ;
    }

    boolean seals() {
      return waits() || this == ARGUMENT;
    }

    boolean writesFuture() {
      return this == WRITE || this == MERGE || this == RESULT || this == SIGNAL;
    }

    boolean isResource() {
      return this == READ_RESOURCE || this == WRITE_RESOURCE;
    }
  }

  /** One thing that a push names. */
  static final class Use {
    Role role = Role.AFTER;

    /** A {@link FutureState}, a {@link Node} or a resource; null if the user passed null. */
    @Nullable Object subject;

    @Nullable PayloadType<?> payload;
    @Nullable Merger<?> merger;

    /** Where the task's block keeps a merge. */
    int referenceAt;

    /** Whether it is a parameter of a stub, and not an option of the launch. */
    boolean parameter;

    Object subject() {
      return requireNonNull(subject);
    }

    FutureState future() {
      return (FutureState) subject();
    }
  }

  private static final int RESOURCE_ROLES = Role.READ_RESOURCE.bit | Role.WRITE_RESOURCE.bit;

  private Use[] uses = {};
  private int size;

  /** The bits of all the roles that it has. */
  private int roles;

  Uses(int capacity) {
    grow(capacity);
  }

  Use add(Role role, @Nullable Object subject, boolean parameter) {
    if (size == uses.length) {
      grow(size * 2 + 2);
    }
    Use use = uses[size++];
    if (use.role != role) {
      use.role = role;
    }
    roles |= role.bit;
    use.subject = subject;
    use.parameter = parameter;
    return use;
  }

  Use get(int index) {
    return uses[index];
  }

  int size() {
    return size;
  }

  boolean hasResource() {
    return (roles & RESOURCE_ROLES) != 0;
  }

  /** Whether it names a future or a task. */
  boolean hasDependency() {
    return (roles & ~RESOURCE_ROLES) != 0;
  }

  boolean has(Role role) {
    return (roles & role.bit) != 0;
  }

  void removeResources() {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      Use use = uses[i];
      if (use.role.isResource()) {
        use.subject = null;
      } else {
        uses[i] = uses[kept];
        uses[kept++] = use;
      }
    }
    size = kept;
    roles &= ~RESOURCE_ROLES;
  }

  void clear() {
    for (int i = 0; i < size; i++) {
      uses[i].subject = null;
      uses[i].payload = null;
      uses[i].merger = null;
    }
    size = 0;
    roles = 0;
  }

  private void grow(int capacity) {
    Use[] grown = Arrays.copyOf(uses, capacity);
    for (int i = uses.length; i < capacity; i++) {
      grown[i] = new Use();
    }
    uses = grown;
  }
}
