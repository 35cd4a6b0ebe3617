/** The lock-free pieces. They hold tasks only as numbers, so each can be tested alone. */
@NullMarked
package weft.internal.sync;

import org.jspecify.annotations.NullMarked;
