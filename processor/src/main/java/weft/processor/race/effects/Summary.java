package weft.processor.race.effects;

import java.util.List;

/**
 * All that a caller needs to know of a method, in terms of its parameters and of static fields.
 *
 * @param heap the objects that it makes, of those that its result or its stores lead to
 * @param keepsLock whether it may return with a lock that it took
 */
record Summary(List<Effect> effects, Value result, Heap heap, boolean keepsLock) {}
