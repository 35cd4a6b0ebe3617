package weft.processor.model;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A parameter of a task's method, or one that only its stub or a graph has.
 *
 * @param type as the method has it; for a future, that of its payload
 * @param marks the annotations on it; for a receiver, {@code @Reads} and {@code @Writes}
 * @param link the future or scratch object that it stands for, if any
 * @param counter for {@code @Count}, what gives the count, if anything does
 * @param nullable its own annotation of nullness, if any; those of the type's parts are in the type
 */
public record Parameter(
    String name,
    Type type,
    Role role,
    Set<Mark> marks,
    @Nullable Link link,
    @Nullable Member counter,
    @Nullable NullMark nullable,
    Site site) {

  private static final int MOST_JVM_SLOTS = 255;

  /** How many of the JVM's parameter slots these take, with a launch before them. */
  public static int jvmSlots(List<Parameter> parameters) {
    int slots = 1;
    for (Parameter parameter : parameters) {
      boolean wide =
          parameter.type == Type.Primitive.LONG || parameter.type == Type.Primitive.DOUBLE;
      slots += wide && !parameter.role.isFuture() ? 2 : 1;
    }
    return slots;
  }

  /** Whether a static method can take a launch and these. */
  public static boolean fitOneMethod(List<Parameter> parameters) {
    return jvmSlots(parameters) <= MOST_JVM_SLOTS;
  }

  /** A parameter that no method declares. */
  public static Parameter implied(
      String name, Type type, Role role, Set<Mark> marks, @Nullable Link link, Site site) {
    return new Parameter(name, type, role, marks, link, null, null, site);
  }

  /** The link of a parameter whose role has one. */
  public Link requireLink() {
    return Objects.requireNonNull(link);
  }

  /** The payload of a parameter whose role has one. */
  public Payload payload() {
    return requireLink().payload();
  }

  /** Whether it reads a future of any subtype of its payload, which brings its own recipe. */
  public boolean readsSubtypes() {
    return role == Role.READ && type.hasWildcard();
  }

  /** Whether it switches its task off when it is false. */
  public boolean isCondition() {
    return marks.contains(Mark.RUN_IF);
  }

  /** The same parameter with another name and type. */
  public Parameter as(String newName, Type newType) {
    return new Parameter(newName, newType, role, marks, link, counter, nullable, site);
  }

  public boolean writesResource() {
    return marks.contains(Mark.WRITES);
  }

  public boolean isResource() {
    return writesResource() || marks.contains(Mark.READS);
  }
}
