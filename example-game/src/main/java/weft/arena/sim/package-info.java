/**
 * The game's simulation, which knows nothing of libGDX.
 *
 * <p>Start at {@code GameFrame}, the task graph. The classes that it includes hold the systems, one
 * {@code @Task} method each; the rest is the data that they declare.
 */
@NullMarked
package weft.arena.sim;

import org.jspecify.annotations.NullMarked;
