package weft.processor.check;

import java.util.List;
import weft.processor.model.Link;
import weft.processor.model.Method;
import weft.processor.model.Role;
import weft.processor.model.Site;
import weft.processor.model.Task;
import weft.processor.report.Message;

/** Checks that each future of a graph has the writers and readers that it needs. */
final class FlowCheck {
  private final List<Task> tasks;
  private final Channels channels;
  private final GraphReport report;

  FlowCheck(List<Task> tasks, Channels channels, GraphReport report) {
    this.tasks = tasks;
    this.channels = channels;
    this.report = report;
  }

  void checkWriters() {
    for (Channel channel : channels.all()) {
      Channel.End returner = channel.returner();
      if (returner != null) {
        checkReturned(channel, returner);
      } else if (channel.port.equals("outputs") && channel.writers.isEmpty()) {
        report.atGraph(
            Message.UNWRITTEN_OUTPUT, report.graph(), channel.literal(), suggest(channel.link));
      } else if (channel.port.isEmpty() && channel.writers.isEmpty()) {
        reportNoWriter(channel);
      } else if (channel.port.isEmpty()) {
        checkSignalled(channel);
      }
    }
  }

  private void checkReturned(Channel channel, Channel.End returner) {
    String future = channel.link.describe();
    if (channel.writers.size() > 1) {
      Channel.End second = channel.writers.get(channel.writers.indexOf(returner) == 0 ? 1 : 0);
      report.at(
          second.site(),
          Message.SECOND_WRITER,
          report.subject(second.site()),
          second.verb(),
          future,
          report.place(returner.site()));
    } else if (channel.port.equals("inputs")) {
      report.at(
          returner.site(),
          Message.RETURNED_INPUT,
          report.subject(returner.site()),
          future,
          report.graph(),
          channel.literal());
    }
  }

  private void reportNoWriter(Channel channel) {
    Channel.End reader = channel.readers.get(0);
    report.at(
        reader.site(),
        Message.NO_WRITER_IN_GRAPH,
        report.subject(reader.site()),
        reader.verb(),
        channel.link.describe(),
        report.graph(),
        suggest(channel.link),
        reader.role() == Role.AFTER
            ? "@Signal(" + channel.literal() + ".class)"
            : "@WriteFuture" + quotedName(channel.link) + " " + type(channel.link, false),
        channel.literal());
  }

  private String suggest(Link wanted) {
    StringBuilder lines = new StringBuilder();
    for (Channel near : NearMatches.of(wanted, channels.all())) {
      boolean alike =
          type(near.link, false).equals(type(wanted, false))
              && !type(near.link, true).equals(type(wanted, true));
      String name = near.link.name().isEmpty() ? "" : " \"" + near.link.name() + "\"";
      lines.append(
          Message.nearMatch(
              type(near.link, alike) + name, report.place(near.writers.get(0).site())));
    }
    return lines.toString();
  }

  private static String type(Link link, boolean qualified) {
    return link.payload().type().text(qualified);
  }

  private static String quotedName(Link link) {
    return link.name().isEmpty() ? "" : "(\"" + link.name() + "\")";
  }

  /** A signaller gives no payload, so a reader must be able to build an empty one. */
  private void checkSignalled(Channel channel) {
    for (Channel.End writer : channel.writers) {
      if (writer.role() != Role.SIGNAL) {
        return;
      }
    }
    for (Channel.End reader : channel.readers) {
      Site site = reader.site();
      if (reader.role() == Role.READ
          && channel.link.payload().recipe(site.type().packageName()) == null) {
        report.at(
            site,
            Message.ONLY_SIGNALLED,
            report.subject(site),
            channel.link.describe(),
            report.graph(),
            channel.literal());
        return;
      }
    }
  }

  void reportCycles() {
    for (List<Cycles.Wait> cycle : Cycles.shortest(channels)) {
      StringBuilder lines = new StringBuilder();
      for (Cycles.Wait wait : cycle) {
        Channel.End reader = wait.reader();
        lines.append(
            Message.cycleEdge(
                report.place(reader.site()),
                reader.verb(),
                wait.channel().link.describe(),
                wait.writer().site().method(),
                wait.writer().verb()));
      }
      report.at(cycle.get(0).reader().site(), Message.GRAPH_CYCLE, report.graph(), lines);
    }
  }

  void checkReaders() {
    for (Channel channel : channels.all()) {
      if (!channel.readers.isEmpty()) {
        continue;
      }
      if (channel.writers.isEmpty()) {
        report.atGraph(Message.UNREAD_INPUT, report.graph(), channel.literal());
      } else if (channel.port.isEmpty() && !mayGoUnread(channel)) {
        Channel.End writer = channel.writers.get(0);
        report.at(
            writer.site(),
            Message.UNREAD_IN_GRAPH,
            report.subject(writer.site()),
            writer.verb(),
            channel.link.describe(),
            report.graph(),
            channel.literal());
      }
    }
  }

  private boolean mayGoUnread(Channel channel) {
    return channel.writers.stream()
        .anyMatch(writer -> tasks.get(writer.task()).method().is(Method.Trait.MAY_GO_UNREAD));
  }
}
