/**
 * Annotations that turn plain methods into tasks. Start at {@link weft.annotations.Task}.
 *
 * <p>Weft's processor reads them while you compile. Nothing looks for them at run time, so this
 * module need not ship with a game.
 */
@NullMarked
package weft.annotations;

import org.jspecify.annotations.NullMarked;
