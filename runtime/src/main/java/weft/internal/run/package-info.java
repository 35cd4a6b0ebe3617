/** The threads and queues: finds a ready task, runs it, and moves on what waited for it. */
@NullMarked
package weft.internal.run;

import org.jspecify.annotations.NullMarked;
