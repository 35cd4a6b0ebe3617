/**
 * A profiler that shows where threads sat idle in a frame, and what they waited for. Start at
 * {@link weft.profile.Profiler}.
 */
@NullMarked
package weft.profile;

import org.jspecify.annotations.NullMarked;
