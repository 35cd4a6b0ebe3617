/** Measures the loader. Start at {@link weft.bench.load.LoadReport}. */
@NullMarked
package weft.bench.load;

import org.jspecify.annotations.NullMarked;
