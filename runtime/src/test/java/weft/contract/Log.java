package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import weft.Launch;
import weft.TaskHandle;

/** What happened, in order. */
final class Log {
  private final Queue<String> events = new ConcurrentLinkedQueue<>();

  void add(String event) {
    events.add(event);
  }

  /** Pushes a task that logs its name. */
  TaskHandle push(Launch launch, String name) {
    return launch.push(name, scope -> add(name));
  }

  List<String> events() {
    return List.copyOf(events);
  }

  void is(String... expected) {
    assertEquals(List.of(expected), events());
  }

  void isInAnyOrder(String... expected) {
    assertEquals(Stream.of(expected).sorted().toList(), events.stream().sorted().toList());
  }
}
