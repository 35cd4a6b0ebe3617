package weft.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares that the task reads an object: a reference parameter or, on an instance method, the
 * receiver. The task overlaps with other readers of that object, but never with a task that {@link
 * Writes} it.
 *
 * <p>Objects are told apart by identity. Conflicting tasks of one scope run in push order.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.PARAMETER, ElementType.METHOD})
public @interface Reads {
  /**
   * On a method, classes that stand for what the task reads, such as the component types of an
   * entity system. Each {@code Class} object is a resource, and the receiver then is none.
   *
   * @return the classes; empty for the parameter or the receiver
   */
  Class<?>[] value() default {};
}
