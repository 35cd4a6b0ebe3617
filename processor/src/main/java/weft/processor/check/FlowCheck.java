package weft.processor.check;

import java.util.List;
import weft.processor.model.Link;
import weft.processor.model.Role;
import weft.processor.model.Site;
import weft.processor.model.Step;
import weft.processor.report.Message;
import weft.processor.report.Tag;

/** Checks that each future of a graph has the writers and readers that it needs. */
final class FlowCheck {
  private final List<Unit> units;
  private final Channels channels;
  private final GraphReport report;

  FlowCheck(List<Unit> units, Channels channels, GraphReport report) {
    this.units = units;
    this.channels = channels;
    this.report = report;
  }

  void checkWriters() {
    for (Channel channel : channels.all()) {
      Channel.End returner = channel.returner();
      if (!checkSteps(channel)) {
        continue;
      }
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

  /** Returns whether the steps that write a future can do so as often as they run. */
  private boolean checkSteps(Channel channel) {
    String future = channel.link.describe();
    Step sealer = null;
    for (Channel.End writer : channel.writers) {
      Unit unit = units.get(writer.unit());
      Step step = unit.step();
      if (step == null || (writer.role() != null && !writer.seals())) {
        continue;
      }
      boolean own = !unit.futureKey(channel.link).equals(channel.link.key());
      if (writer.seals() && sealer != null) {
        report.at(step.site(), Message.SEALED_TWICE, step.name(), future, sealer.name());
      } else if (step.repeats()) {
        Message message = writer.seals() ? Message.REPEATED_SEAL : Message.REPEATED_RESULT;
        report.at(step.site(), message, step.name(), future, report.place(writer.site()));
      } else if (!writer.seals() && !step.runIf().isEmpty() && !own) {
        report.at(
            step.site(), Message.SKIPPED_RESULT, step.name(), future, report.place(writer.site()));
      } else {
        sealer = writer.seals() ? step : sealer;
        continue;
      }
      return false;
    }
    return true;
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
    for (Channel near : NearMatches.futures(wanted, channels.all())) {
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
        .anyMatch(writer -> report.taskSuppresses(writer.site(), Tag.UNREAD_FUTURE));
  }
}
