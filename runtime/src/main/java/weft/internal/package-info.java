/**
 * Builds a scheduler from the layers below. From the lowest up, they are {@code util}, {@code
 * sync}, {@code trace}, {@code task}, {@code rank}, {@code run}, {@code resource}, {@code push},
 * {@code plan}, {@code fiber} and {@code diagnose}. Each uses only those before it.
 */
@NullMarked
package weft.internal;

import org.jspecify.annotations.NullMarked;
