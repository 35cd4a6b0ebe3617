/** A program that uses each part of Weft once and prints what happened, to be run everywhere. */
@NullMarked
package tour;

import org.jspecify.annotations.NullMarked;
