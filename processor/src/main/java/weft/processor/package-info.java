/**
 * The annotation processor: its rounds, and its dealings with the compiler's files and messages.
 */
@NullMarked
package weft.processor;

import org.jspecify.annotations.NullMarked;
