/**
 * Bodies that can pause. Each runs on a thread of its own, in the place of the one that took it.
 */
@NullMarked
package weft.internal.fiber;

import org.jspecify.annotations.NullMarked;
