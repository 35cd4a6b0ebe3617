package weft.processor.race.effects;

/** What else is known of an {@link Effect}. Most are reasons why it is no race. */
public enum Trait {
  /** The object, or the index into it, differs from batch to batch. */
  OWN_PLACE,
  /** The object or the index comes from an atomic, or from code that was not followed. */
  CLAIMED_PLACE,
  /** The object may be a fresh one or from another root, or a mode may leave the effect out. */
  AMBIGUOUS,
  /** A loop picks the object or the index, so that it is on one element after another. */
  IN_TURN,
  /** It is under a lock, or an atomic decides whether it happens. */
  SYNCHRONIZED,
  /** It is part of a lazy initialisation. */
  LAZY,
  /** A test of the index lets one batch through, as {@code i == 0} does. */
  ONE_BATCH,
  /** Some other test lets some batches through and not others. */
  SOME_BATCHES,
  /** The object is known only as a {@code List}, which might be a synchronized one. */
  ANY_LIST,
  /** The object is known only as a map, a set or a queue, which might well be a concurrent one. */
  ANY_COLLECTION,
  /** The value that is stored is computed from the one that it replaces. */
  UPDATES,
  /** The value that is stored is the one that it replaces, plus something. */
  ADDS,
  /** The value that is stored differs from batch to batch. */
  DIFFERS,
  /** A method on the way suppresses {@code Race}. */
  RACE_SUPPRESSED,
  /** A method on the way suppresses {@code IncompleteReset}. */
  RESET_SUPPRESSED,
  /** A method on the way suppresses {@code WrongThread}. */
  THREAD_SUPPRESSED;

  /** A set of traits is an {@code int} of these. */
  @SuppressWarnings("EnumOrdinal") // As EnumSet does, but with no object for each effect.
  final int bit = 1 << ordinal();
}
