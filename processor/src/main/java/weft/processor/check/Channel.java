package weft.processor.check;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Graph;
import weft.processor.model.Link;
import weft.processor.model.Role;
import weft.processor.model.Site;

/** One future of a graph that is being wired, and the tasks at its two ends. */
final class Channel {
  /**
   * A unit's use of the future.
   *
   * @param unit its index in the order of declaration
   * @param role null if the task returns the future
   */
  record End(int unit, @Nullable Role role, Site site) {
    /** Whether it is a step that writes the future and then reads it. */
    boolean seals() {
      return role == Role.SEALED_OUTPUT;
    }

    String verb() {
      if (role == null) {
        return "returns";
      }
      return switch (role) {
        case READ -> "reads";
        case AFTER -> "waits for";
        case SIGNAL -> "signals";
        case SEALED_OUTPUT -> "writes and reads";
        default -> "writes";
      };
    }
  }

  final int index;
  final Link link;
  final List<End> writers = new ArrayList<>();
  final List<End> readers = new ArrayList<>();

  /** {@code inputs} or {@code outputs} if the graph lists the future there, or else empty. */
  String port = "";

  /** The parameter of the graph's push that the future comes in. */
  int slot = Graph.NONE;

  Channel(int index, Link link) {
    this.index = index;
    this.link = link;
  }

  /** The first of some ends that belongs to a unit, if any does. */
  static @Nullable End endOf(int unit, List<End> ends) {
    return ends.stream().filter(end -> end.unit() == unit).findFirst().orElse(null);
  }

  /** The first task that returns the future, if any does. */
  @Nullable End returner() {
    for (End writer : writers) {
      if (writer.role() == null) {
        return writer;
      }
    }
    return null;
  }

  /** The class literal that lists the future as an input or output, less its {@code .class}. */
  String literal() {
    return link.payload().type().erased().text(false);
  }
}
