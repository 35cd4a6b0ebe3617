package engine;

import java.util.*;
import weft.annotations.*;

/** A graph that another module has as a step, though it can call none of its tasks. */
@TaskGraph(from = Audio.class, steps = @Step(value = Audio.Voice.class, each = "voices", as = "voice"), outputs = List.class)
public class Audio {
  final String[] voices = {"unused"};
  final float volume = 0;

  static class Voice {
    @Task @WriteFuture static int length(String voice) { return voice.length(); }
    @Task static void play(@ReadFuture int length, float volume, @WriteFuture List<String> played) { played.add(length + " at " + volume); }
  }

  public abstract static class System {
    @Task @Writes public void update(@Writes List<String> log) { log.add(getClass().getSimpleName()); }
  }
}
