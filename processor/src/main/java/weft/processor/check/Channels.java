package weft.processor.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Link;
import weft.processor.model.Mark;
import weft.processor.model.Parameter;
import weft.processor.model.Role;

/** The futures of a graph: one for each payload type and name. */
final class Channels {
  private final FittingWriters fitting;
  private final Map<String, Channel> byKey = new HashMap<>();
  private final List<Channel> all = new ArrayList<>();
  private final List<List<Channel>> awaited = new ArrayList<>();

  Channels(List<Unit> units, FittingWriters fitting) {
    this.fitting = fitting;
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      awaited.add(new ArrayList<>());
      for (Parameter parameter : unit.parameters()) {
        if (parameter.role().isFuture()) {
          Channel.End end = new Channel.End(i, use(parameter), parameter.site());
          connect(of(unit, parameter.requireLink()), end);
        }
      }
      if (unit instanceof Unit.Single single && single.task().result() != null) {
        connect(of(unit, single.task().result()), new Channel.End(i, null, unit.site()));
      }
    }
  }

  /** A step uses its inputs and outputs as the tasks inside it do. */
  private static @Nullable Role use(Parameter parameter) {
    return switch (parameter.role()) {
      case INPUT -> parameter.marks().contains(Mark.AFTER) ? Role.AFTER : Role.READ;
      case OUTPUT -> parameter.marks().contains(Mark.SIGNAL) ? Role.SIGNAL : Role.WRITE;
      case RETURNED_OUTPUT -> null;
      default -> parameter.role();
    };
  }

  private void connect(Channel channel, Channel.End end) {
    boolean waits = end.role() != null && end.role().waits();
    if (waits || end.seals()) {
      channel.readers.add(end);
      awaited.get(end.unit()).add(channel);
    }
    if (!waits) {
      channel.writers.add(end);
    }
  }

  /** The future that a unit's mention means, which is new if none has meant it before. */
  Channel of(Unit unit, Link mention) {
    Link link = fitting.resolve(mention);
    return of(unit.futureKey(link), link);
  }

  /** The future that a mention means outside any step. */
  Channel shared(Link link) {
    return of(link.key(), link);
  }

  private Channel of(String key, Link link) {
    Channel channel = byKey.get(key);
    if (channel == null) {
      channel = new Channel(all.size(), link);
      byKey.put(key, channel);
      all.add(channel);
    }
    return channel;
  }

  /** In the order of their first mention. */
  List<Channel> all() {
    return all;
  }

  /** The futures that a unit waits for. */
  List<Channel> awaitedBy(int unit) {
    return awaited.get(unit);
  }

  /** The units that write them. A step that reads its own output does not wait for itself. */
  BitSet writersAwaitedBy(int unit) {
    BitSet writers = new BitSet();
    for (Channel channel : awaitedBy(unit)) {
      for (Channel.End writer : channel.writers) {
        if (writer.unit() != unit || !writer.seals()) {
          writers.set(writer.unit());
        }
      }
    }
    return writers;
  }
}
