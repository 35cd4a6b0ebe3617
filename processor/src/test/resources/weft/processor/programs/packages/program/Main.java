import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import weft.*;
import weft.annotations.*;
import engine.Physics;

/** Wires the tasks of a library that was compiled earlier, and of other packages. */
@TaskGraph(include = {Physics.Solver.class, Physics.class, sound.Physics.class, sound.Mixer.class})
public class Main {
  @Task @After(Physics.Stepped.class) static void show(@Writes List<String> log) { log.add("show"); }

  public static void run(Scheduler scheduler) {
    List<String> log = new ArrayList<>();
    try (Frame frame = scheduler.beginFrame()) {
      Physics.Solver solver = (into, passes) -> into.add("zero " + passes);
      Graph_Main.push(frame, solver, log, 3, 0.5f, 1, 0, 0);

      // A future of any package fits any stub, even where its payload cannot be built.
      var contacts = sound.Future_Physics_Contacts.create(frame);
      var stepped = Future_Physics_Stepped.create(frame);
      engine.Tasks_Physics.pushCollide(frame, contacts, 4, stepped);
      sound.Tasks_Physics.pushPlay(frame, contacts, log, 0, 0);
      Tasks_Main.pushShow(frame, log, stepped);

      shared.Future_Date util = shared.Tasks_Library.pushDate(frame);
      shared.Future_java_sql_Date sql = shared.Tasks_Program.pushDate(frame, shared.Tasks_Library.pushWord(frame));
      frame.await(frame.combine(util, sql));
      assertEquals(5, util.get().getTime() + sql.get().getTime());
    }
    assertEquals(List.of("show", "zero 3", "apply 0.5", "move 0.5", "play 3", "play 4", "show"), log);

    Game game = new Game();
    scheduler.run(scope -> Graph_Game.push(scope, game));
    assertEquals(List.of("Rain", "1 at 0.5", "3 at 0.5"), game.log);
  }
}
