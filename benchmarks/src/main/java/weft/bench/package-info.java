/** Measures a frame on Weft and on its peers. Start at {@link weft.bench.Report}. */
@NullMarked
package weft.bench;

import org.jspecify.annotations.NullMarked;
