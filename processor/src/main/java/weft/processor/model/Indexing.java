package weft.processor.model;

import org.jspecify.annotations.Nullable;

/**
 * How to go through what {@code each} names.
 *
 * @param get its {@code get(int)}, or null for an array
 */
public record Indexing(Member size, @Nullable Member get, Type element) {}
