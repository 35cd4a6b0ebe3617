/** The game's window, on libGDX. Start at {@code Play}, which puts each frame together. */
@NullMarked
package weft.arena.window;

import org.jspecify.annotations.NullMarked;
