/**
 * What generated code calls. Programs need none of it, but it is as stable as the rest: stubs
 * compiled by one release run on the next.
 */
@NullMarked
package weft.spi;

import org.jspecify.annotations.NullMarked;
