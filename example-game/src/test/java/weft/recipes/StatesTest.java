package weft.recipes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import weft.Scheduler;

class StatesTest {
  @RecipeTest
  void keysLeadThroughTheStatesAndOutOfTheGame(Scheduler.Builder builder) {
    Queue<States.Key> keys =
        new ArrayDeque<>(
            List.of(
                States.Key.NONE,
                States.Key.ENTER,
                States.Key.NONE,
                States.Key.ESCAPE,
                States.Key.NONE,
                States.Key.ENTER,
                States.Key.ESCAPE,
                States.Key.ESCAPE,
                States.Key.ESCAPE));
    List<String> shown = new ArrayList<>();
    Thread main = Thread.currentThread();
    var window =
        new States.Window() {
          @Override
          public States.Key poll() {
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
