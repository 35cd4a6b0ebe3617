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
public @interface Writes {}
