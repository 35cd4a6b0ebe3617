/** Turns the compiler's elements into records, and judges nothing. */
@NullMarked
package weft.processor.parse;

import org.jspecify.annotations.NullMarked;
