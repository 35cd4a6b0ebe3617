package weft.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares that the task changes an object: a reference parameter or, on an instance method, the
 * receiver. Until the task and its children are finished, no other task that {@link Reads} or
 * writes that object runs, bar those children.
 *
 * <p>Objects are told apart by identity. Conflicting tasks of one scope run in push order. The
 * batches of one parallel for share the object, so each should keep to its own indices.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.PARAMETER, ElementType.METHOD})
public @interface Writes {
  /**
   * On a method, classes that stand for what the task changes, such as the component types of an
   * entity system. Each {@code Class} object is a resource, and the receiver then is none.
   *
   * @return the classes; empty for the parameter or the receiver
   */
  Class<?>[] value() default {};
}
