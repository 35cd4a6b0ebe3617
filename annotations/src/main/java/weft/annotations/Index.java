package weft.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes the task a parallel for, called once for each index from 0 to below the count. This {@code
 * int} parameter receives the index.
 *
 * <pre>
 * &#64;Task
 * static void move(&#64;Index int i, &#64;Count &#64;Writes Boids boids, float dt) { ... }
 * </pre>
 *
 * <p>The count comes from the {@link Count} parameter; without one, the stub takes an {@code int
 * count}.
 *
 * @see RangeStart
 * @see Task#batch
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Index {}
