package weft.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A {@code @TaskGraph}.
 *
 * @param suppressed the labels of the warnings that the class suppresses
 * @param complete false while it mentions something that a later round may bring
 */
public record GraphDeclaration(
    List<Type> from,
    List<Step> steps,
    List<Type> include,
    List<Payload> inputs,
    List<Payload> outputs,
    Set<String> suppressed,
    boolean complete) {

  /** The classes that it lists in {@code include} and {@code steps}. */
  public List<Type> parts() {
    List<Type> parts = new ArrayList<>(include);
    steps.forEach(step -> parts.add(step.type()));
    return parts;
  }
}
