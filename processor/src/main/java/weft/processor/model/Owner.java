package weft.processor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A class that bears Weft's annotations.
 *
 * @param tasks in the order of their declaration
 * @param strays annotations on methods that are no tasks
 * @param graph its {@code @TaskGraph}, if it has one
 * @param complete false while its tasks mention something that a later round may bring
 * @param hasSource false if the compiler read it from a class file
 */
public record Owner(
    ClassRef type,
    List<Task> tasks,
    List<Stray> strays,
    @Nullable GraphDeclaration graph,
    boolean complete,
    boolean hasSource) {

  /** Whether its tasks and its graph mention nothing that is still missing. */
  public boolean isResolved() {
    return complete && (graph == null || graph.complete());
  }

  /** The first of Weft's annotations on a method or constructor with no {@code @Task}. */
  public record Stray(Mark mark, Site site, boolean onConstructor) {}
}
