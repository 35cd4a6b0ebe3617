import java.util.*;
import weft.annotations.*;
import engine.Audio;

/** Its steps are a graph of the library, and a class that inherits a task from there. */
@TaskGraph(from = Game.class, steps = {@Step(Game.Rain.class), @Step(Audio.class), @Step(Game.Subtitles.class)})
class Game {
  final List<String> log = new ArrayList<>();
  final List<String> voices = List.of("a", "bcd");
  final float volume = 0.5f;
  final Rain rain = new Rain();

  static class Rain extends Audio.System {}

  static class Subtitles {
    @Task static void show(@ReadFuture List<String> played, @Writes List<String> log) { log.addAll(played); }
  }
}
