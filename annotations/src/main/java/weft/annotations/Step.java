package weft.annotations;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * One of the {@link TaskGraph#steps} of a graph: a class with tasks, or another graph.
 *
 * <pre>
 * &#64;Step(Input.class)
 * &#64;Step(value = Physics.class, times = "substeps")
 * &#64;Step(value = View.class, each = "cameras", as = "camera")
 * &#64;Step(value = DebugDraw.class, runIf = "debugging")
 * </pre>
 *
 * <p>{@link #times}, {@link #each} and {@link #runIf} name parameters of the graph, which come from
 * {@link TaskGraph#from} or from the caller of {@code push}. The instances of a repeated step
 * behave as if pushed one after another: they overlap unless they conflict, and write an output in
 * that order.
 */
@Retention(RetentionPolicy.CLASS)
@Target({})
public @interface Step {
  /**
   * A plain class brings its tasks, inherited ones included, on a receiver of that class. A {@link
   * TaskGraph} brings its whole graph, with futures of its own: its inputs and outputs are the
   * outer graph's futures, and its other parameters the outer graph's of the same name.
   *
   * @return the class
   */
  Class<?> value();

  /**
   * An {@code int} that says how many instances run, which may be none. Not with {@link #each}.
   *
   * @return its name; empty for one instance
   */
  String times() default "";

  /**
   * An array, or anything with a size and {@code get(int)}. One instance runs for each element.
   *
   * @return its name; empty for one instance
   */
  String each() default "";

  /**
   * The parameter of the step's tasks that receives the element of {@link #each}. The receiver of a
   * class {@code Camera} is named {@code camera}.
   *
   * @return its name
   */
  String as() default "";

  /**
   * A {@code boolean}. If it is false no instance runs, and the resources that only this step uses
   * may be {@code null}.
   *
   * @return its name; empty to run always
   */
  String runIf() default "";
}
