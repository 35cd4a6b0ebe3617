/** The catalogue of diagnostics. */
@NullMarked
package weft.processor.report;

import org.jspecify.annotations.NullMarked;
