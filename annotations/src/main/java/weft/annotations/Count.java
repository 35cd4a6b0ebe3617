package weft.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the parameter that gives a parallel for its count: an array's {@code length}, or an
 * object's {@code size()}, {@code size}, {@code length()} or {@code length}.
 *
 * <p>The count is read when the task starts, not when it is pushed, so the parameter may be a
 * {@link ReadFuture} that earlier tasks have yet to fill.
 *
 * @see Index
 * @see RangeStart
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Count {}
