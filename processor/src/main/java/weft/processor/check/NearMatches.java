package weft.processor.check;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import weft.processor.model.Link;

/** Guesses what was meant by a name that matches nothing. */
final class NearMatches {
  private static final int MOST = 3;

  private NearMatches() {}

  /**
   * The candidates whose names are like a name, the nearest first.
   *
   * @param related picks those that are worth offering whatever their names
   */
  static <T> List<T> of(
      String name, List<T> candidates, Function<T, String> nameOf, Predicate<T> related) {
    String wanted = name.toLowerCase(Locale.ROOT);
    int tolerance = Math.max(1, wanted.length() / 3);
    ToIntFunction<T> distance =
        candidate -> distance(wanted, nameOf.apply(candidate).toLowerCase(Locale.ROOT));
    return candidates.stream()
        .filter(candidate -> related.test(candidate) || distance.applyAsInt(candidate) <= tolerance)
        .sorted(Comparator.comparingInt(distance))
        .limit(MOST)
        .toList();
  }

  /** The written futures of the same class, or of a name like this one's, the nearest first. */
  static List<Channel> futures(Link wanted, List<Channel> channels) {
    String type = wanted.payload().type().erased().text(false);
    return of(
        spelling(wanted),
        channels.stream().filter(channel -> !channel.writers.isEmpty()).toList(),
        channel -> spelling(channel.link),
        channel -> channel.literal().equals(type));
  }

  /** Without enclosing classes, whose names would make all their members look alike. */
  private static String spelling(Link link) {
    String type = link.payload().type().text(false).replaceAll("[^<>, .]+\\.", "");
    return type + link.name();
  }

  /** How many letters must be added, dropped or changed. */
  private static int distance(String from, String to) {
    int[] row = new int[to.length() + 1];
    for (int j = 0; j < row.length; j++) {
      row[j] = j;
    }
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j < row.length; j++) {
        int changed = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(changed, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
