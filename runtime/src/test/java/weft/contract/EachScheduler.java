package weft.contract;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Runs a test at 1, 2 and 8 threads and shuffled, each with checks on and off. The test may take a
 * {@link Scheduler}, which has the queues that {@link Rig} names, or a {@link Rig} to build others.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@TestTemplate
@ExtendWith(SchedulerMatrix.class)
@interface EachScheduler {
  /** The thread counts. */
  int[] threads() default {1, 2, 8};

  /** Whether a shuffled scheduler runs beside the one of a single thread. */
  boolean shuffled() default true;

  /** The settings of the checks. */
  boolean[] checks() default {true, false};
}
