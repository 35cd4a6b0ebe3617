package weft.docs.wiring;

import weft.annotations.ReadFuture;
import weft.annotations.Task;
import weft.annotations.TaskGraph;
import weft.annotations.WriteFuture;

@TaskGraph(inputs = Contacts.class, outputs = Sounds.class)
final class Impacts {
  @Task
  static void clang(@ReadFuture Contacts contacts, @WriteFuture Sounds sounds) {
    sounds.clangs += contacts.count;
  }
}
