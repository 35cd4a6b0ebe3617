/**
 * The records of tasks, futures and frames, and the arenas that they live in. Nothing runs here.
 */
@NullMarked
package weft.internal.task;

import org.jspecify.annotations.NullMarked;
