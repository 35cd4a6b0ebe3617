/** The example game's command line. */
@NullMarked
package weft.arena;

import org.jspecify.annotations.NullMarked;
