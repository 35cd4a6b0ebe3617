/** The game's pictures, as functions from a point to a colour. Any thread may paint them. */
@NullMarked
package weft.arena.art;

import org.jspecify.annotations.NullMarked;
