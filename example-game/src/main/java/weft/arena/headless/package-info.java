/** Plays the simulation with no window, as fast as it goes, and measures it. */
@NullMarked
package weft.arena.headless;

import org.jspecify.annotations.NullMarked;
