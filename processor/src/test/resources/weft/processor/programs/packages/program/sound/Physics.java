package sound;

import java.util.List;
import weft.annotations.*;

public class Physics {
  @Task public static void play(@ReadFuture engine.Physics.Contacts contacts, @Writes List<String> log, int sound, int engine) { log.add("play " + contacts.count); }
}
