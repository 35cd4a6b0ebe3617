import java.util.*;
import weft.*;
import weft.annotations.*;

class Steps {
  static class Lines {}
  static class Camera {}
  static class Idle {}
  interface Drawn {}

  static class Physics { @Task static void solve(@Writes float[] bodies, float dt) {} }
  static class View { @Task static void look(@Reads Camera camera, float dt) {} }
  static class Counter { @Task @WriteFuture static int count() { return 1; } }
  static class Shower { @Task static void show(@ReadFuture int count) {} }
  static class Sketch {
    @Task static void collect(@WriteFuture Lines out) {}
    @Task static void draw(@ReadFuture Lines in) {}
  }
  static class Saver { @Task static void save(@ReadFuture Lines in) {} }
  @TaskGraph(steps = @Step(Sketch.class), outputs = Lines.class) static class Sealing {}
  @TaskGraph(steps = @Step(Counter.class), outputs = int.class) static class Returning {}

  @TaskGraph(steps = @Step(int[].class)) static class NoClass {} // error: [Weft/InvalidTask] The step int[] is not a class
  @TaskGraph(steps = @Step(Idle.class)) static class Empty {} // error: The step Steps.Idle has no task, and inherits none | Add @Task
  @TaskGraph(steps = @Step(value = Physics.class, times = "4")) static class Literal {} // error: names "4", which is not the name of a parameter
  @TaskGraph(steps = @Step(value = Physics.class, runIf = "!paused")) static class Logic {} // error: names "!paused"
  @TaskGraph(steps = @Step(value = View.class, times = "n", each = "cameras", as = "camera")) static class Both {} // error: has both times and each
  @TaskGraph(steps = @Step(value = View.class, each = "cameras")) static class NoAs {} // error: no parameter to receive the element
  @TaskGraph(steps = @Step(value = View.class, as = "camera")) static class NoEach {} // error: nothing to go through
  @TaskGraph(steps = @Step(value = View.class, each = "cameras", as = "camra")) static class WrongAs {} // error: [Weft/Unbound] The step Steps.View has as = "camra" | Did you mean camera?
  @TaskGraph(steps = {@Step(Physics.class), @Step(value = View.class, times = "dt")}) static class FloatTimes {} // error: [Weft/NameClash] | would take dt both as int, for @Step(Steps.View.class), and as float
  @TaskGraph(steps = {@Step(Physics.class), @Step(value = View.class, each = "dt", as = "camera")}) static class EachOfFloat {} // error: goes through dt, but float has no accessible size and get(int)
  @TaskGraph(steps = {@Step(Physics.class), @Step(value = View.class, each = "bodies", as = "camera")}) static class EachOfOther {} // error: takes camera as Steps.Camera, but each element of bodies is float
  @TaskGraph(steps = @Step(Selfish.class)) static class Selfish {} // error: [Weft/Cycle] The step Steps.Selfish contains Graph_Steps_Selfish
  @TaskGraph(steps = @Step(Egg.class)) static class Chicken {}
  @TaskGraph(steps = @Step(Chicken.class)) static class Egg {} // error: [Weft/Cycle] The step Steps.Chicken contains Graph_Steps_Egg

  @TaskGraph(steps = {@Step(value = Counter.class, times = "n"), @Step(Shower.class)}) static class ManyResults {} // error: [Weft/ManyWriters] The step Steps.Counter repeats | returns Future_Int
  @TaskGraph(steps = {@Step(value = Returning.class, times = "n"), @Step(Shower.class)}) static class ManyOutputs {} // error: [Weft/ManyWriters] The step Steps.Returning repeats
  @TaskGraph(steps = {@Step(value = Counter.class, runIf = "on"), @Step(Shower.class)}) static class NoResult {} // error: [Weft/NoWriter] The step Steps.Counter has runIf, so nothing writes Future_Int
  @TaskGraph(steps = {@Step(value = Sketch.class, times = "n"), @Step(Saver.class)}) static class Resealed {} // error: [Weft/WriteAfterRead] The step Steps.Sketch repeats
  @TaskGraph(steps = {@Step(Sealing.class), @Step(Sealing.class)}) static class SealedTwice {} // error: [Weft/WriteAfterRead] The step Steps.Sealing writes and reads Future_Steps_Lines

  static class Lonely {
    @Task static void read(@ReadFuture Lines in) {} // error: [Weft/NoWriter] read reads Future_Steps_Lines, but no task of Graph_Steps_Twice writes it
  }
  @TaskGraph(steps = {@Step(Lonely.class), @Step(value = Lonely.class, times = "n")}) static class Twice {}

  @TaskGraph(inputs = Lines.class)
  static class Needy {
    @Task static void read(@ReadFuture Lines in) {} // error: [Weft/NoWriter] | no task of Graph_Steps_Stingy writes it
  }
  @TaskGraph(steps = @Step(Needy.class)) static class Stingy {}

  /** A graph with a mistake brings no more errors to those that it is a step of. */
  @TaskGraph(steps = @Step(Stingy.class)) static class Around {}

  static class Culling { @Task static void cull(@Reads float[] bodies, @WriteFuture Lines out) {} }
  @TaskGraph(steps = {@Step(Physics.class), @Step(Culling.class)})
  static class Backwards {
    @Task static void draw(@ReadFuture Lines in, @Reads float[] bodies) {} // error: [Weft/Cycle] The tasks of Graph_Steps_Backwards cannot be put in order | with which it conflicts over bodies | which cull writes
  }

  static class Generic<T> { @Task void run(int n) {} } // error: run is generic
  @TaskGraph(steps = @Step(Generic.class)) static class OfGeneric {}

  @TaskGraph(steps = @Step(other.Audio.class)) static class OfHiddenBase {}

  /** None of these calls brings an error of its own. */
  static void callers(Frame frame) {
    Graph_Steps_Empty.push(frame);
    Graph_Steps_NoEach.push(frame, 1f);
    Graph_Steps_ManyResults.push(frame, 3);
    Graph_Steps_Literal.push(frame, 4, new float[0], 1f);
    Graph_Steps_WrongAs.push(frame, new Camera[0], 1f);
    Graph_Steps_Around.push(frame);
  }
}
