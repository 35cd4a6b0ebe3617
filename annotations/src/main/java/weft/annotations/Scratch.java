package weft.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the call, or each batch of a parallel for, an empty object that it has to itself. The
 * runtime supplies it, so the stub has no such parameter. Do not keep it after the method returns.
 *
 * <p>The type needs an accessible constructor without arguments, unless it is a {@code List},
 * {@code Set} or {@code Map}. If it has an accessible {@code reset()} or {@code clear()}, it is
 * reused; otherwise it is new each time.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Scratch {}
