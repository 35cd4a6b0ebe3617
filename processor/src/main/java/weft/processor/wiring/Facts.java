package weft.processor.wiring;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What may hold at one point of a body, over all the paths that reach it.
 *
 * <p>On any one path, a holder is in exactly one fact, and that fact lists all its aliases. So an
 * operation changes each fact on its own, and joining paths is a plain union that loses nothing.
 */
final class Facts {
  /** Aliasing can double the facts at every branch. */
  private static final int MAX_FOR_ONE_HOLDER = 2048;

  private final Map<Object, Set<Fact>> byHolder = new HashMap<>();

  Facts copy() {
    Facts copy = new Facts();
    copy.join(this);
    return copy;
  }

  /** Adds the other's paths, and tells whether any fact was new. */
  boolean join(Facts other) {
    boolean changed = false;
    for (Map.Entry<Object, Set<Fact>> entry : other.byHolder.entrySet()) {
      changed |= mutableAbout(entry.getKey()).addAll(entry.getValue());
    }
    return changed;
  }

  int holderCount() {
    return byHolder.size();
  }

  List<Fact> about(Object holder) {
    return List.copyOf(byHolder.getOrDefault(holder, Set.of()));
  }

  /** Gives the holder a future that nothing else holds. */
  void bind(Object holder, @Nullable Origin origin) {
    release(holder);
    add(Fact.of(origin, holder));
  }

  /** Gives one holder what another holds. */
  void alias(Object holder, Object source) {
    release(holder);
    update(source, fact -> fact.with(holder));
  }

  void release(Object holder) {
    update(holder, fact -> fact.without(holder));
    byHolder.remove(holder);
  }

  void update(Object holder, UnaryOperator<Fact> change) {
    List<Fact> before = about(holder);
    for (Fact fact : before) {
      fact.holders().forEach(alias -> mutableAbout(alias).remove(fact));
    }
    before.forEach(fact -> add(change.apply(fact)));
  }

  private void add(Fact fact) {
    for (Object holder : fact.holders()) {
      Set<Fact> facts = mutableAbout(holder);
      facts.add(fact);
      if (facts.size() > MAX_FOR_ONE_HOLDER) {
        throw new TooIntricateException();
      }
    }
  }

  private Set<Fact> mutableAbout(Object holder) {
    return byHolder.computeIfAbsent(holder, unused -> new HashSet<>());
  }
}
