package weft.recipes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import weft.Scheduler;
import weft.recipes.States.Key;

class StatesTest {
  @RecipeTest
  void keysLeadThroughTheStatesAndOutOfTheGame(Scheduler.Builder builder) {
    Queue<Key> keys =
        new ArrayDeque<>(
            List.of(
                Key.NONE,
                Key.ENTER,
                Key.NONE,
                Key.ESCAPE,
                Key.NONE,
                Key.ENTER,
                Key.ESCAPE,
                Key.ESCAPE,
                Key.ESCAPE));
    List<String> shown = new ArrayList<>();
    Thread main = Thread.currentThread();
    var window =
        new States.Window() {
          @Override
          public Key poll() {
            return keys.remove();
          }

          @Override
          public void show(String text) {
            assertSame(main, Thread.currentThread());
            shown.add(text);
          }
        };
    try (Scheduler scheduler = builder.build()) {
      new States(window).start(scheduler);
    }
    assertEquals(
        List.of(
            "menu", "menu", "score 0", "score 1", "paused", "paused", "score 2", "paused", "menu"),
        shown);
  }
}
