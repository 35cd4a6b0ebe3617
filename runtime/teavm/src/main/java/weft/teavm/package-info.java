/**
 * A plugin for TeaVM's compiler, which fits the runtime to the browser's one thread. It changes the
 * runtime's classes only. The classes of the JDK that TeaVM lacks are in {@code
 * org.teavm.classlib.java}, where TeaVM looks for them.
 */
@NullMarked
package weft.teavm;

import org.jspecify.annotations.NullMarked;
