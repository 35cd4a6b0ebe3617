package weft.spi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * What the source of a task or its class says, and a class file would lose. The processor adds it
 * to the class file, for a later compilation that does not have the source: an incremental one, or
 * that of another module.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Declared {
  /** {@return the name of each parameter} */
  String[] names() default {};

  /** {@return each annotation of nullness, as its place in the signature, "=" and its class} */
  String[] nullness() default {};

  /** {@return the warnings of Weft's that are suppressed, here or in a class around} */
  String[] suppressed() default {};
}
