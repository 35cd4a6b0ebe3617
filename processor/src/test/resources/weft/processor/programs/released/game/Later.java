package game;

import static org.junit.jupiter.api.Assertions.*;

import weft.*;
import weft.annotations.*;

/** New graphs over tasks and a graph whose stubs the first release generated, and so have no plans. */
public class Later {
  @TaskGraph(include = World.Hud.class, outputs = int.class)
  static class Including {
    @Task @Signal(Drawn.class) @WriteFuture static int count() { return 7; }
  }

  @TaskGraph(steps = {@Step(World.class), @Step(value = World.Hud.class, times = "shows", runIf = "showing")})
  static class Stepping {
    @Task @WriteFuture static String title() { return "go"; }
    @Task @Signal(Drawn.class) static void read(@ReadFuture StringBuilder screen, @Writes StringBuilder copy) { copy.append(screen); }
  }

  @TaskGraph(steps = {@Step(Including.class), @Step(value = World.Hud.class, runIf = "showing")})
  static class Switched {
    @Task @Signal(Drawn.class) static void draw() {}
  }

  public static void run(Scheduler scheduler) {
    World.Hud hud = new World.Hud();
    scheduler.run(scope -> Graph_Later_Switched.push(scope, hud, true, 1, 2, false));
    assertEquals("7 true 1.0 2", hud.text);

    hud.text = "";
    StringBuilder copy = new StringBuilder();
    scheduler.run(scope -> Graph_Later_Stepping.push(scope, hud, copy, new float[] {-1, 1}, 0, 2, false, 3, 4, 2, true));
    assertEquals("go[1]", copy.toString());
    assertEquals("1 false 3.0 4".repeat(3), hud.text);
  }
}
