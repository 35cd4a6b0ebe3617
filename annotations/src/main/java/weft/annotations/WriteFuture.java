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
 *       payload of a new future that the stub returns. A task that is not {@code void} needs this.
 *       A parallel for can return a primitive, if {@link #merge} says how to fold the results.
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
   * then index order.
   *
   * <p>On a parallel for that returns a primitive, it is the operation that folds the results, in
   * index order: {@code "sum"}, {@code "min"} or {@code "max"} for numbers, and {@code "any"} or
   * {@code "all"} for {@code boolean}. With no indices, the future holds the operation's identity.
   *
   * @return the name of the method or operation; empty to write in place, or to return one value
   */
  String merge() default "";
}
