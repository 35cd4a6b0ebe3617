/**
 * Checks the bodies of tasks against their declarations, once javac has compiled them. Start at
 * {@link weft.processor.race.BodyCheck}.
 *
 * <p>{@code classes} reads the class files, {@code effects} works out what each task reads and
 * writes, and {@code rules} says which of that is wrong.
 */
@NullMarked
package weft.processor.race;

import org.jspecify.annotations.NullMarked;
