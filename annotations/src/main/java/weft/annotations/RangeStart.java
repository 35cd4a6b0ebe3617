package weft.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * With {@link RangeEnd}, makes the task a parallel for that is called once for each batch. This
 * {@code int} parameter receives the batch's first index. Prefer it to {@link Index} when a batch
 * has work to do before or after its loop.
 *
 * <pre>
 * &#64;Task
 * static void fade(&#64;RangeStart int start, &#64;RangeEnd int end, &#64;Count &#64;Writes float[] alpha) {
 *   for (int i = start; i &lt; end; i++) alpha[i] *= 0.9f;
 * }
 * </pre>
 *
 * @see Count
 * @see Task#batch
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface RangeStart {}
