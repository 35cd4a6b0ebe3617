package racy;

import weft.Scope;
import weft.annotations.*;

/** Tasks that a graph runs, and that another of its tasks pushes too. */
class Children {
  static class Moving {
    @Task static void move(Scope scope, @Writes float[] xs) {
      Tasks_Children_Moving.pushAdvance(scope, xs); // RunsTwice move pushes advance, which Graph_Children_Tick also runs
    }

    @Task static void advance(@Writes float[] xs) { xs[0]++; }
  }

  @TaskGraph(steps = {@Step(Moving.class), @Step(Moving.class)})
  static class Tick {}

  @TaskGraph(steps = @Step(Tick.class))
  static class Outer {}
}
