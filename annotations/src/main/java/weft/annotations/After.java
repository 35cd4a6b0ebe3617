package weft.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes the task start after every writer of futures whose payloads it does not need. The stub
 * takes the futures as its last parameters, and seals them as a read does.
 *
 * @see Signal
 * @see ReadFuture
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface After {
  /**
   * The futures to wait for, each by its payload type.
   *
   * @return the types, in the order of the stub's parameters
   */
  Class<?>[] value();
}
