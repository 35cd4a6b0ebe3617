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
 * <pre>
 * &#64;TaskGraph(
 *     from = World.class,
 *     steps = {&#64;Step(Input.class), &#64;Step(value = Physics.class, times = "substeps")})
 * final class Tick {}
 *
 * Graph_Tick.push(frame, world);
 * </pre>
 *
 * <p>Tasks are pushed as declared, except that a reader's writers go just before it if they come
 * later. Parameters of one name become one parameter of the graph. A future without a writer, a
 * cycle, and a second writer of a returned future are compile errors.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface TaskGraph {
  /**
   * Classes whose members supply the graph's parameters. {@code push} takes one object of each, and
   * reads the members once. An argument, resource or count is the accessible member of its name:
   * {@code score()}, {@code getScore()}, {@code isPaused()}, or else a field. A receiver is the
   * object itself, or the one member of its class.
   *
   * @return the classes, in the order of the parameters; empty to pass each parameter to {@code
   *     push}
   */
  Class<?>[] from() default {};

  /**
   * What runs after this class's own tasks and those of {@link #include}. A graph with steps never
   * reverses two tasks that conflict over a resource.
   *
   * @return the steps, in push order
   */
  Step[] steps() default {};

  /**
   * Classes whose tasks join the graph, after this class's own. They may be in other modules. Only
   * the tasks that they declare join; {@link #steps} brings inherited ones and whole graphs.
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
