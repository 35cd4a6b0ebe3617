/** Immutable records of what the user declared. They outlive the compiler's rounds. */
@NullMarked
package weft.processor.model;

import org.jspecify.annotations.NullMarked;
