package weft.spi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Describes a generated push method, so that its wiring can be checked from another module. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Stub {
  /** {@return the name of the task or graph} */
  String task();

  /** {@return the place of the task among those of its class, counted from 0} */
  int index() default 0;

  /**
   * {@return the role and the name of each parameter after the launch} An example is {@code "read
   * in, argument camera"}. A task's roles are {@code receiver}, {@code count}, {@code argument},
   * {@code read}, {@code write}, {@code merge}, {@code signal} and {@code after}. A graph adds
   * {@code input}, {@code output}, {@code sealedOutput} for an output that it also reads, and
   * {@code returnedOutput} for one that a task returns.
   */
  String parameters() default "";
}
