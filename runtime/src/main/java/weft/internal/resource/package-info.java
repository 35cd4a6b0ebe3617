/**
 * Keeps tasks that conflict over a resource apart. Push order settles most conflicts with plain
 * dependencies; locks settle the rest.
 */
@NullMarked
package weft.internal.resource;

import org.jspecify.annotations.NullMarked;
