/** Measures what Weft adds to a build. */
@NullMarked
package weft.bench.build;

import org.jspecify.annotations.NullMarked;
