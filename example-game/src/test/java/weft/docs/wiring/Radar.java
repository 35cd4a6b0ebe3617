package weft.docs.wiring;

import java.util.List;
import weft.annotations.ReadFuture;
import weft.annotations.Task;
import weft.annotations.TaskGraph;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

@TaskGraph
final class Radar {
  @Task
  static void show(@ReadFuture Contacts contacts, @Writes List<String> screen) {
    screen.add("contacts: " + contacts.count);
  }

  @Task
  static void sweep(@WriteFuture Contacts contacts) {
    contacts.count = 3;
  }
}
