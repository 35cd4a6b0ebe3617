package sound;

import java.util.List;
import weft.annotations.*;

public class Physics {
  @Task public static void play(@ReadFuture engine.Physics.Contacts contacts, @Writes List<String> log, int sound, int engine) { log.add("play " + contacts.count); }
}

/** Takes another package's future as an argument, beside its own of the same name. */
class Echo {
  @Task static void repeat(engine.Future_Physics_Contacts theirs, @WriteFuture List<String> out) {}
  @Task static void again(shared.Future_String theirs, @ReadFuture String ours) {}
}
