import java.util.*;
import weft.*;
import weft.annotations.*;

class Sources {
  static class Mixer { @Task void mix() {} } // error: [Weft/Unbound] mix runs on a Sources.Mixer, but no member of Sources.World is one | Add a field such as Sources.Mixer mixer
  static class Enemy { @Task void think() {} } // error: [Weft/Unbound] think runs on a Sources.Enemy, which could be Sources.World.boss or Sources.World.minion | as = "enemy"
  static class Radar { @Task void sweep() {} } // error: but Graph_Sources_Receivers cannot access Sources.World.radar
  static class Plain { @Task static void run(int frame) {} }
  private static class Secret {}

  static class World {
    int frame;
    double dt;
    float[] positions;
    Set<Integer> frames;
    Enemy boss;
    Enemy minion;
    private Radar radar;
    private int score;

    int getLevel() throws java.io.IOException { return 0; }
    void paused() {}
  }

  static class Clock { int getFrame() { return 0; } }

  @TaskGraph(from = World.class)
  static class Members {
    @Task static void move(@Writes float[] position) {} // error: [Weft/Unbound] move needs position, but that is no member of Sources.World. Did you mean Sources.World.positions?
    @Task static void again(@Reads float[] position) {}
    @Task static void age(float dt) {} // error: age needs dt as float, but Sources.World.dt is double
    @Task static void show(int score) {} // error: show needs score, but Graph_Sources_Members cannot access Sources.World.score | add a getter
    @Task static void load(int level) {} // error: Sources.World.getLevel() throws IOException
    @Task static void spin(@Index int i) {} // error: spin needs spinCount, but that is no member
    @Task static void stop(@RunIf boolean paused) {} // error: stop needs paused, but that is no member
  }

  @TaskGraph(from = {World.class, Clock.class})
  static class TwoClasses {
    @Task static void log(int frame) {} // error: [Weft/Unbound] log needs frame, which could be Sources.World.frame or Sources.Clock.getFrame()
  }

  @TaskGraph(from = World.class, steps = {@Step(Mixer.class), @Step(Enemy.class), @Step(Radar.class)}) static class Receivers {}
  @TaskGraph(from = World.class, steps = @Step(value = Plain.class, times = "substeps")) static class NoTimes {} // error: [Weft/Unbound] @Step(Sources.Plain.class) needs substeps | correct the name in @Step
  @TaskGraph(from = World.class, steps = @Step(value = Plain.class, runIf = "dt")) static class NoBoolean {} // error: needs dt as boolean, but Sources.World.dt is double
  @TaskGraph(from = World.class, steps = @Step(value = Plain.class, each = "frames", as = "frame")) static class NoList {} // error: Set<Integer> has no accessible size and get(int)
  @TaskGraph(from = int.class) static class NoClass {} // error: lists int in from, which is not a class
  @TaskGraph(from = {World.class, World.class}) static class Repeated {} // error: lists Sources.World.class twice in from
  @TaskGraph(from = Secret.class) static class Hidden {} // error: uses Sources.Secret, which Graph_Sources_Hidden cannot access

  /** None of these calls brings an error of its own. */
  static void callers(Frame frame, World world) {
    Graph_Sources_Members.push(frame, world);
    Graph_Sources_TwoClasses.push(frame, world, new Clock());
    Graph_Sources_NoClass.push(frame, 1);
    Graph_Sources_Repeated.push(frame, world, world);
    Graph_Sources_Hidden.push(frame, new Secret());
  }
}
