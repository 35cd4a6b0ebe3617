/**
 * Loads a game's assets on every core while its splash screen keeps drawing. Start at {@link
 * weft.load.Load}.
 */
@NullMarked
package weft.load;

import org.jspecify.annotations.NullMarked;
