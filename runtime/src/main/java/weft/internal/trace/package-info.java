/** Records what a scheduler runs, for a profiler and for JFR. It uses no other package of Weft. */
@NullMarked
package weft.internal.trace;

import org.jspecify.annotations.NullMarked;
