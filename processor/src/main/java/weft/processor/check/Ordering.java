package weft.processor.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Role;
import weft.processor.model.Site;
import weft.processor.report.Message;

/** Finds the push order of a graph, and reports a cycle or a conflict that it reverses. */
final class Ordering {
  /** One unit's wait for another, through a future. */
  private record Read(Channel channel, Channel.End reader, Channel.End writer) {}

  private final List<Unit> units;
  private final Channels channels;
  private final Conflicts conflicts;
  private final GraphReport report;

  /** For each unit, those that it must follow. */
  private final List<BitSet> waits = new ArrayList<>();

  Ordering(List<Unit> units, Channels channels, Conflicts conflicts, GraphReport report) {
    this.units = units;
    this.channels = channels;
    this.conflicts = conflicts;
    this.report = report;
  }

  /**
   * The indices of the units in push order, or nothing after an error.
   *
   * @param keepConflicts whether units that conflict must stay in the order of their declaration
   */
  List<Integer> order(boolean keepConflicts) {
    for (int unit = 0; unit < units.size(); unit++) {
      waits.add(channels.writersAwaitedBy(unit));
      if (keepConflicts) {
        waits.get(unit).or(conflicts.before(unit));
      }
    }
    List<Integer> order = PushOrder.of(waits);
    if (order == null) {
      Cycles.shortest(waits).forEach(this::reportCycle);
      return List.of();
    }
    if (!keepConflicts) {
      reportReversals(order);
      return order;
    }
    List<Integer> writersKept = PushOrder.of(withWriterOrder(ancestors(order)));
    return writersKept == null ? order : writersKept;
  }

  /** The waits, with each writer of a future after the earlier ones that do not wait for it. */
  private List<BitSet> withWriterOrder(List<BitSet> ancestors) {
    List<BitSet> all = waits.stream().map(direct -> (BitSet) direct.clone()).toList();
    for (Channel channel : channels.all()) {
      int[] writers =
          channel.writers.stream()
              .filter(writer -> writer.role() != Role.SIGNAL)
              .mapToInt(Channel.End::unit)
              .distinct()
              .toArray();
      for (int later = 0; later < writers.length; later++) {
        for (int earlier = 0; earlier < later; earlier++) {
          if (!ancestors.get(writers[earlier]).get(writers[later])) {
            all.get(writers[later]).set(writers[earlier]);
          }
        }
      }
    }
    return all;
  }

  private void reportCycle(List<Integer> cycle) {
    StringBuilder lines = new StringBuilder();
    Site first = null;
    Message message = Message.GRAPH_CYCLE;
    for (int i = 0; i < cycle.size(); i++) {
      int unit = cycle.get(i);
      int awaited = cycle.get((i + 1) % cycle.size());
      Read read = read(unit, awaited);
      if (read == null) {
        message = Message.CONFLICT_CYCLE;
        lines.append(
            Message.conflictEdge(name(unit), name(awaited), conflicts.between(unit, awaited)));
        continue;
      }
      first = first == null ? read.reader().site() : first;
      boolean whole = units.get(awaited) instanceof Unit.Whole;
      lines.append(
          Message.cycleEdge(
              name(unit),
              read.reader().verb(),
              read.channel().link.describe(),
              whole ? name(awaited) : read.writer().site().method(),
              read.writer().verb()));
    }
    report.at(first == null ? units.get(0).site() : first, message, report.graph(), lines);
  }

  private String name(int unit) {
    return units.get(unit) instanceof Unit.Whole whole
        ? "the step " + whole.step().name()
        : report.place(units.get(unit).site());
  }

  private @Nullable Read read(int reader, int writer) {
    for (Channel channel : channels.awaitedBy(reader)) {
      Channel.End from = Channel.endOf(writer, channel.writers);
      Channel.End to = Channel.endOf(reader, channel.readers);
      if (from != null && to != null && !from.equals(to)) {
        return new Read(channel, to, from);
      }
    }
    return null;
  }

  /** A unit that waits for the writer through futures has asked to follow it, and is not passed. */
  private void reportReversals(List<Integer> order) {
    List<BitSet> ancestors = ancestors(order);
    BitSet placed = new BitSet();
    for (int unit : order) {
      placed.set(unit);
      BitSet passed = conflicts.before(unit);
      passed.andNot(placed);
      passed.stream()
          .filter(other -> !ancestors.get(other).get(unit))
          .findFirst()
          .ifPresent(other -> reportReversal(unit, other, ancestors));
    }
  }

  private List<BitSet> ancestors(List<Integer> order) {
    List<BitSet> ancestors = waits.stream().map(direct -> new BitSet()).toList();
    for (int unit : order) {
      BitSet all = ancestors.get(unit);
      waits.get(unit).stream().forEach(earlier -> all.or(ancestors.get(earlier)));
      all.or(waits.get(unit));
    }
    return ancestors;
  }

  private void reportReversal(int writer, int passed, List<BitSet> ancestors) {
    // The first unit that needs the writer is the one that drew it up.
    int reader = 0;
    while (!ancestors.get(reader).get(writer)) {
      reader++;
    }
    Site site = units.get(writer).site();
    report.at(
        site,
        Message.REORDERED,
        report.subject(site),
        name(reader),
        name(passed),
        conflicts.between(writer, passed),
        report.graph());
  }
}
