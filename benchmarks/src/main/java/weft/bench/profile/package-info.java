/** Measures what the profiler costs. */
@NullMarked
package weft.bench.profile;

import org.jspecify.annotations.NullMarked;
