package weft.processor.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import weft.processor.model.GraphDeclaration;
import weft.processor.model.Link;
import weft.processor.model.Payload;
import weft.processor.report.Message;

/** Finds the futures that the class literals in {@code inputs} and {@code outputs} mean. */
final class Ports {
  /** A future that the caller of a graph passes in. */
  record Port(Link link, boolean isInput) {
    String list() {
      return isInput ? "inputs" : "outputs";
    }
  }

  private final Channels channels;
  private final GraphReport report;
  private final List<Port> ports = new ArrayList<>();
  private final Set<String> misListed = new HashSet<>();

  private Ports(Channels channels, GraphReport report) {
    this.channels = channels;
    this.report = report;
  }

  /** The ports in the order of their parameters. Their channels are marked as such. */
  static List<Port> of(GraphDeclaration declaration, Channels channels, GraphReport report) {
    Ports found = new Ports(channels, report);
    found.addAll(declaration.inputs(), true);
    found.addAll(declaration.outputs(), false);
    return found.ports;
  }

  private void addAll(List<Payload> literals, boolean inputs) {
    List<String> keys = literals.stream().map(Payload::key).toList();
    for (int i = 0; i < keys.size(); i++) {
      int mentions = Collections.frequency(keys.subList(i, keys.size()), keys.get(i));
      Channel channel = find(literals.get(i), mentions, inputs);
      String type = channel.link.payload().type().erased().text(true);
      if (!channel.port.isEmpty() && misListed.add(type)) {
        report.atGraph(Message.REPEATED_PORT, report.graph(), channel.literal());
      }
      Port port = new Port(channel.link, inputs);
      channel.port = port.list();
      ports.add(port);
    }
  }

  /**
   * A class literal has neither type arguments nor a name, so it may fit several futures.
   *
   * @param mentions how often it is listed, from here on
   */
  private Channel find(Payload literal, int mentions, boolean input) {
    String type = literal.type().text(true);
    List<Channel> fitting =
        channels.all().stream()
            .filter(channel -> channel.link.payload().type().erased().text(true).equals(type))
            .toList();
    if (fitting.isEmpty()) {
      return channels.shared(Link.to(literal));
    }
    fitting = Lists.prefer(fitting, channel -> channel.port.isEmpty());
    fitting = Lists.prefer(fitting, channel -> channel.writers.isEmpty() == input);
    fitting = Lists.prefer(fitting, channel -> channel.link.name().isEmpty());
    if (fitting.size() > mentions && !input) {
      fitting = Lists.prefer(fitting, channel -> channel.readers.isEmpty());
    }
    if (fitting.size() > mentions && misListed.add(type)) {
      List<String> choices = fitting.stream().map(channel -> channel.link.describe()).toList();
      report.atGraph(
          Message.AMBIGUOUS_PORT,
          literal.type().text(false),
          input ? "inputs" : "outputs",
          report.graph(),
          String.join(" or ", choices));
    }
    return fitting.get(0);
  }
}
