package weft.processor.model;

import java.util.List;
import java.util.Set;

/**
 * The Java side of a task.
 *
 * @param javaName what Java calls it by: for an internal method of Kotlin, not its name
 * @param typeParameters those of its class, unless it is static, then its own
 * @param suppressed the labels of the warnings that it, or a class around it, suppresses
 * @param marks the annotations on it, less a {@code @Reads} or {@code @Writes} that names classes
 */
public record Method(
    Site site,
    String javaName,
    Access access,
    List<TypeParameter> typeParameters,
    List<Parameter> parameters,
    Type returnType,
    Set<Mark> marks,
    Set<Trait> traits,
    Set<String> suppressed) {

  /** What else can be true of a method. */
  public enum Trait {
    VARARGS,
    SAFE_VARARGS,
    DEPRECATED,
    /** Its class has another method of its name. */
    OVERLOADED,
    /** It has a parameter that a lambda could be passed to. */
    TAKES_INTERFACE,
    /** It is in a Kotlin companion, and the class around that has it again as a static method. */
    STATIC_TWIN
  }

  /** The same method, with only some of its type variables still open. */
  Method withTypeParameters(List<TypeParameter> open) {
    return new Method(
        site, javaName, access, open, parameters, returnType, marks, traits, suppressed);
  }

  public String name() {
    return site.method();
  }

  public ClassRef owner() {
    return site.type();
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }
}
