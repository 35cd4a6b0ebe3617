package other;

import weft.annotations.*;

public class Other {
  static class Local {}

  @Task static void shy() {} // error: Graph_Graphs_Outsider cannot call shy, which is in another package
  @Task public static void leaky(@WriteFuture Local out) {} // error: leaky uses Other.Local, which Graph_Graphs_Outsider cannot access
}
