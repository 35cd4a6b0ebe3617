/** Small tools that know nothing of tasks. The lowest layer. */
@NullMarked
package weft.internal.util;

import org.jspecify.annotations.NullMarked;
