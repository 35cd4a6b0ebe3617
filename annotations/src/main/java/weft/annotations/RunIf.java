package weft.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a {@code boolean} parameter that switches its task off. If it is false, the body does not
 * run and the task holds no resource. That is no failure: what waits for the task runs, and its
 * futures keep what they had.
 *
 * <pre>
 * &#64;Task
 * static void drawGizmos(&#64;RunIf boolean debugging, &#64;Writes Gizmos gizmos) { ... }
 * </pre>
 *
 * <p>With a plain {@code false}, the task's resources may be {@code null}. With {@link ReadFuture},
 * an earlier task decides. A task that returns a value cannot be switched off.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface RunIf {}
