/** Turns a push into a task: gathers its options, checks it, links it, and publishes it. */
@NullMarked
package weft.internal.push;

import org.jspecify.annotations.NullMarked;
