package weft.processor.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import weft.processor.model.Link;
import weft.processor.model.Payload;
import weft.processor.model.Type;

/**
 * Finds the future for a reader whose type has a wildcard, as Kotlin's {@code List<Enemy>} has. If
 * nothing writes that very type, it reads the one future of its name that is of a subtype.
 */
final class FittingWriters {
  static final FittingWriters NONE = new FittingWriters(Map.of());

  private final Map<String, Link> byReader;

  private FittingWriters(Map<String, Link> byReader) {
    this.byReader = byReader;
  }

  /** A class that is listed among the inputs is the caller's to write. */
  static FittingWriters of(List<Unit> units, List<Payload> inputs, Program program) {
    List<Channel> channels = new Channels(units, NONE).all();
    Map<String, Link> byReader = new HashMap<>();
    for (Channel wanted : channels) {
      Type type = wanted.link.payload().type();
      if (!wanted.writers.isEmpty()
          || !type.hasWildcard()
          || inputs.stream().anyMatch(input -> input.type().equals(type.erased()))) {
        continue;
      }
      List<Link> fitting =
          channels.stream()
              .filter(channel -> !channel.writers.isEmpty())
              .map(channel -> channel.link)
              .filter(link -> link.name().equals(wanted.link.name()))
              .filter(link -> program.isSubtype(link.payload().type(), type))
              .toList();
      if (fitting.size() == 1) {
        byReader.put(wanted.link.key(), fitting.get(0));
      }
    }
    return new FittingWriters(byReader);
  }

  /** The writer's mention of the future that a mention means. */
  Link resolve(Link link) {
    return byReader.getOrDefault(link.key(), link);
  }
}
