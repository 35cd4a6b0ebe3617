package weft.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes the task a reader of a future: it starts after every writer, and this parameter receives
 * the payload. The stub takes a {@code TaskFuture} in its place.
 *
 * <p>Readers run at the same time, so they must not change the payload. Pushing a reader seals the
 * future: push all its writers first.
 *
 * @see WriteFuture
 * @see After
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface ReadFuture {
  /**
   * Tells apart futures of one payload type in a {@link TaskGraph}. With hand wiring it has no
   * effect.
   *
   * @return the name; empty for the unnamed future of the type
   */
  String value() default "";
}
