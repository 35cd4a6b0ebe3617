package weft.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Wires a class's tasks at compile time. For {@code World}, the processor generates {@code
 * Graph_World.push}, which creates one future for each payload type and name and pushes every task,
 * and {@code Graph_World.dot()}, which gives the graph for Graphviz.
 *
 * <p>Tasks are pushed as declared, except that a reader's writers go just before it if they come
 * later. Parameters of one name become one parameter of {@code push}. A future without a writer, a
 * cycle, and a second writer of a returned future are compile errors.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface TaskGraph {
  /**
   * Classes whose tasks join the graph, after this class's own. They may be in other modules.
   *
   * @return the classes, in push order
   */
  Class<?>[] include() default {};

  /**
   * Futures that are written outside the graph and read in it. The caller passes them to {@code
   * push}.
   *
   * @return their payload types, in the order of the parameters
   */
  Class<?>[] inputs() default {};

  /**
   * Futures that are written in the graph and read outside it. The caller creates them and passes
   * them to {@code push}, after the inputs.
   *
   * @return their payload types, in the order of the parameters
   */
  Class<?>[] outputs() default {};
}
