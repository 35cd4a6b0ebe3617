package correct;

import weft.Scope;
import weft.annotations.*;

/** Pushes from a graph's tasks that are meant. */
class Children {
  static class Moving {
    @Task static void move(Scope scope, @Writes float[] xs) {
      Tasks_Children_Advancing.pushAdvance(scope, xs);
    }

    @Task static void halve(Scope scope, int size) {
      if (size > 1) Tasks_Children_Moving.pushHalve(scope, size / 2);
    }

    @SuppressWarnings("Weft/RunsTwice")
    @Task static void again(Scope scope, @Writes float[] xs) {
      Tasks_Children_Moving.pushMove(scope, xs);
    }
  }

  static class Advancing {
    @Task static void advance(@Writes float[] xs) { xs[0]++; }
  }

  static class InNoGraph {
    @Task static void parent(Scope scope) { Tasks_Children_InNoGraph.pushChild(scope); }

    @Task static void child() {}
  }

  static class Base {
    @Task void plan(Scope scope) { Tasks_Children_Base.pushAct(scope, this); }

    @Task void act() {}
  }

  static class Idle extends Base { @Override void plan(Scope scope) {} }

  @TaskGraph(steps = {@Step(Moving.class), @Step(Advancing.class), @Step(Idle.class)})
  static class Tick {}
}
