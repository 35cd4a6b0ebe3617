package weft.programs;

import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/**
 * The random choices behind one program. {@link Planner} makes a legal program of any script, so
 * jqwik may shrink one by dropping any step or trait.
 *
 * @param threads the scheduler's threads, or 0 to shuffle
 * @param plans whether tasks are pushed as graphs that are compiled to plans, where they can be
 * @param theme traits that half of all steps get, so that some programs are dense in them
 */
record Script(int threads, boolean checks, boolean plans, Set<Trait> theme, List<Step> steps) {
  enum Kind {
    PUSH,
    FUTURE,
    COMBINE,
    WHEN,
    /** An await of the owner's, or any pause of a fiber. */
    WAIT,
    /** Begins, submits or closes a frame, or calls {@code run}. */
    FRAME,
    CANCEL,
    THREADS,
    DESCRIBE,
    /** Runs a task of the WORK queue in the middle of whatever body this is. */
    DRAIN
  }

  enum Trait {
    AFTER,
    AFTER_MANY,
    READ,
    WRITE,
    MERGE,
    SIGNAL,
    RETURN,
    RESOURCE,
    RESOURCES,
    QUEUE,
    FIBER,
    LOOP,
    ALWAYS,
    CONTINUATION,
    ELSEWHERE,
    THROW,
    SLOW,
    /** A resource and no statements, so no scope. A frame runs such tasks with no locks. */
    LEAF
  }

  /**
   * @param depth how many of the latest tasks it is inside of
   * @param pick the seed of its remaining choices
   */
  record Step(Kind kind, int depth, Set<Trait> traits, int pick) {}

  static Arbitrary<Script> any() {
    Arbitrary<Set<Trait>> traits = Arbitraries.of(Trait.class).set().ofMaxSize(4);
    Arbitrary<Kind> kinds =
        Arbitraries.frequency(
            Tuple.of(110, Kind.PUSH),
            Tuple.of(16, Kind.FUTURE),
            Tuple.of(6, Kind.COMBINE),
            Tuple.of(4, Kind.WHEN),
            Tuple.of(30, Kind.WAIT),
            Tuple.of(16, Kind.FRAME),
            Tuple.of(3, Kind.CANCEL),
            Tuple.of(2, Kind.THREADS),
            Tuple.of(1, Kind.DESCRIBE),
            Tuple.of(6, Kind.DRAIN));
    Arbitrary<Integer> picks =
        Arbitraries.integers()
            .between(0, 1 << 20)
            .withDistribution(RandomDistribution.uniform())
            .dontShrink();
    Arbitrary<Step> step =
        Combinators.combine(kinds.dontShrink(), Arbitraries.of(0, 1, 2, 3, 5), traits, picks)
            .as(Step::new);
    return Combinators.combine(
            Arbitraries.of(1, 0, 2, 3, 8),
            Arbitraries.of(true, false),
            Arbitraries.of(false, true),
            traits,
            step.list().ofMaxSize(80).withSizeDistribution(RandomDistribution.uniform()))
        .as(Script::new)
        .withoutEdgeCases();
  }
}
