package weft.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes the task a writer of a future. The future's readers start once all its writers are
 * finished. There are three ways to write:
 *
 * <ul>
 *   <li><b>In place</b>, on a parameter: the task fills the payload that it is given. Such writers
 *       run one at a time, in push order.
 *   <li><b>Merged</b>, on a parameter with {@link #merge}: the task fills a payload of its own, in
 *       parallel with other such writers.
 *   <li><b>Returned</b>, on the method: its result, which may be primitive or {@code null}, is the
 *       payload of a new future that the stub returns. A task that is not {@code void} needs this,
 *       and a parallel for cannot have it.
 * </ul>
 *
 * <p>A payload that is filled needs an accessible constructor without arguments, unless it is a
 * {@code List}, {@code Set} or {@code Map}. If it has an accessible {@code reset()} or {@code
 * clear()}, it is reused from frame to frame; otherwise it is new each time.
 *
 * @see ReadFuture
 * @see Signal
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.PARAMETER, ElementType.METHOD})
public @interface WriteFuture {
  /**
   * Tells apart futures of one payload type in a {@link TaskGraph}. With hand wiring it has no
   * effect.
   *
   * @return the name; empty for the unnamed future of the type
   */
  String value() default "";

  /**
   * The payload's method that folds in a part, such as {@code "addAll"}. The task, or each batch of
   * it, fills a part; the runtime then calls {@code payload.addAll(part)} for each, in push order,
   * then index order. Only for a parameter.
   *
   * @return the method's name; empty to write in place
   */
  String merge() default "";
}
