/**
 * The javac plugin that checks hand wiring.
 *
 * <p>{@code WiringPlugin} finds the bodies that obtain a future. In each, {@code FutureFlow}
 * follows the futures along every path, and {@code Findings} reports what is wrong on all of them.
 * Following a path that cannot be taken only ever hides a finding, so conditions are not evaluated.
 */
@NullMarked
package weft.processor.wiring;

import org.jspecify.annotations.NullMarked;
