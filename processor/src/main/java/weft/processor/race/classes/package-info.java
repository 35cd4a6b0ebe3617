/** Compiled classes, read with ASM: their code, their fields and how they extend each other. */
@NullMarked
package weft.processor.race.classes;

import org.jspecify.annotations.NullMarked;
