/**
 * The scheduler, its frames, and the scopes that tasks are pushed to. Start at {@link
 * weft.Scheduler}.
 */
@NullMarked
package weft;

import org.jspecify.annotations.NullMarked;
