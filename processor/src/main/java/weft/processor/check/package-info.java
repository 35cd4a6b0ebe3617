/** Finds mistakes in the records, names the generated classes and wires graphs. */
@NullMarked
package weft.processor.check;

import org.jspecify.annotations.NullMarked;
