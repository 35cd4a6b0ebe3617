/** Compiled graphs: the tables that describe one, and the loop that pushes all its tasks. */
@NullMarked
package weft.internal.plan;

import org.jspecify.annotations.NullMarked;
