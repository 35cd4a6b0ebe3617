package weft.processor.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Link;
import weft.processor.model.Parameter;
import weft.processor.model.Role;
import weft.processor.model.Site;
import weft.processor.model.Task;

/** The futures of a graph: one for each payload type and name. */
final class Channels {
  private final Map<String, Channel> byKey = new HashMap<>();
  private final List<Channel> all = new ArrayList<>();
  private final List<List<Channel>> awaited = new ArrayList<>();

  Channels(List<Task> tasks) {
    for (int i = 0; i < tasks.size(); i++) {
      Task task = tasks.get(i);
      awaited.add(new ArrayList<>());
      for (Parameter parameter : task.stubParameters()) {
        if (parameter.role().isFuture()) {
          connect(i, parameter.requireLink(), parameter.role(), parameter.site());
        }
      }
      if (task.result() != null) {
        connect(i, task.result(), null, task.method().site());
      }
    }
  }

  private void connect(int task, Link link, @Nullable Role role, Site site) {
    Channel channel = of(link);
    if (role != null && role.waits()) {
      channel.readers.add(new Channel.End(task, role, site));
      awaited.get(task).add(channel);
    } else {
      channel.writers.add(new Channel.End(task, role, site));
    }
  }

  /** The future that a mention means, which is new if none has meant it before. */
  Channel of(Link link) {
    String key = link.payload().key() + "\n" + link.name();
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

  int taskCount() {
    return awaited.size();
  }

  /** The futures that a task waits for. */
  List<Channel> awaitedBy(int task) {
    return awaited.get(task);
  }
}
