/** Looks at what unfinished tasks wait for: to describe them, and to break cycles. */
@NullMarked
package weft.internal.diagnose;

import org.jspecify.annotations.NullMarked;
