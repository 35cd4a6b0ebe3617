/**
 * Learns what a frame's tasks cost, so that the ready task with the longest chain of work behind it
 * can start first. The length of that chain, scaled, is the task's <em>rank</em>.
 */
@NullMarked
package weft.internal.rank;

import org.jspecify.annotations.NullMarked;
