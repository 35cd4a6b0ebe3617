package weft.processor.check;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import weft.processor.model.Link;

/** Guesses which written future was meant by one that nothing writes. */
final class NearMatches {
  private static final int MOST = 3;

  private NearMatches() {}

  /** The written futures of the same class, or of a name like this one's, the nearest first. */
  static List<Channel> of(Link wanted, List<Channel> channels) {
    String name = spelling(wanted);
    String type = wanted.payload().type().erased().text(false);
    int tolerance = Math.max(1, name.length() / 3);
    return channels.stream()
        .filter(channel -> !channel.writers.isEmpty())
        .filter(
            channel ->
                channel.literal().equals(type)
                    || distance(name, spelling(channel.link)) <= tolerance)
        .sorted(Comparator.comparingInt(channel -> distance(name, spelling(channel.link))))
        .limit(MOST)
        .toList();
  }

  /** Without enclosing classes, whose names would make all their members look alike. */
  private static String spelling(Link link) {
    String type = link.payload().type().text(false).replaceAll("[^<>, .]+\\.", "");
    return (type + link.name()).toLowerCase(Locale.ROOT);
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
