package weft.docs.wiring;

import java.util.List;
import weft.annotations.ReadFuture;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

final class Game {
  @Task
  static void collide(@Reads Ship ship, @WriteFuture Contacts contacts) {
    contacts.count += ship.health > 0 ? 1 : 0;
  }

  @Task
  static void damage(@ReadFuture Contacts contacts, @Writes Ship ship) {
    ship.health -= contacts.count;
  }

  @Task
  static void play(@ReadFuture Sounds sounds, @Writes List<String> speaker) {
    speaker.add("clangs: " + sounds.clangs);
  }

  @Task
  @SuppressWarnings("Weft/Race") // Every push passes false for repair.
  static void inspect(@Reads Ship ship, boolean repair) {
    if (repair) {
      ship.health = 10;
    }
  }
}
