/** Turns checked records into source text. */
@NullMarked
package weft.processor.write;

import org.jspecify.annotations.NullMarked;
