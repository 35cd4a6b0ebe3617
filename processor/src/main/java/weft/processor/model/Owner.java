package weft.processor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A class that bears Weft's annotations.
 *
 * @param tasks in the order of their declaration
 * @param inherited the tasks of its supertypes that it does not replace with its own
 * @param surpluses what its overrides declare and the tasks that they override do not
 * @param strays annotations on methods that are no tasks
 * @param graph its {@code @TaskGraph}, if it has one
 * @param complete false while its tasks mention something that a later round may bring
 * @param hasSource false if the compiler read it from a class file
 */
public record Owner(
    ClassRef type,
    List<Task> tasks,
    List<Inherited> inherited,
    List<Surplus> surpluses,
    List<Stray> strays,
    @Nullable GraphDeclaration graph,
    boolean complete,
    boolean hasSource) {

  /** Whether its tasks and its graph mention nothing that is still missing. */
  public boolean isResolved() {
    return complete && (graph == null || graph.complete());
  }

  /**
   * A task of a supertype.
   *
   * @param typeArguments those that the subclass gives that supertype
   */
  public record Inherited(Site task, List<Type> typeArguments) {}

  /** A declaration, as it is written, on a method that overrides a task and is none itself. */
  public record Surplus(String declaration, Site site, Site task) {}

  /** The first of Weft's annotations on a method or constructor with no {@code @Task}. */
  public record Stray(Mark mark, Site site, boolean onConstructor) {}
}
