package weft.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes the task count as a writer of futures whose payloads it does not touch. Signallers of one
 * future run at the same time. The stub takes the futures after the method's own parameters.
 *
 * <pre>
 * interface GameRendered {}
 *
 * &#64;Task &#64;Signal(GameRendered.class) static void renderGame(Scene scene) { ... }
 * &#64;Task &#64;After(GameRendered.class) static void renderDebugUi(DebugUi ui) { ... }
 * </pre>
 *
 * @see After
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Signal {
  /**
   * The futures to signal, each by its payload type: any class or interface, usually an empty one.
   *
   * @return the types, in the order of the stub's parameters
   */
  Class<?>[] value();
}
