/** Frames that are too large to write by hand: their shapes, their sources, and their compiler. */
@NullMarked
package weft.bench.graph;

import org.jspecify.annotations.NullMarked;
