/** The link between the scheduler and a profiler. The module does not export it. */
@NullMarked
package weft.trace;

import org.jspecify.annotations.NullMarked;
