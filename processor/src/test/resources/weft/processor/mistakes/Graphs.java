import java.util.*;
import weft.*;
import weft.annotations.*;

class Graphs {
  static class A {}
  static class B {}
  static class C {}
  static class VisibleEntity {}
  static class VisibleEntities {}
  interface Done {}

  @TaskGraph
  static class Misspelt {
    @Task static void gather(@WriteFuture VisibleEntity out) {}
    @Task static void draw(@ReadFuture VisibleEntities in) {} // error: [Weft/NoWriter] draw reads Future_Graphs_VisibleEntities, but no task of Graph_Graphs_Misspelt writes it. | Did you mean Graphs.VisibleEntity, written by
    @Task static void again(@ReadFuture VisibleEntities in) {}
  }

  @TaskGraph
  static class Misnamed {
    @Task static void cast(@WriteFuture("shadow") A out) {}
    @Task static void draw(@ReadFuture("shadows") A in) {} // error: Did you mean Graphs.A "shadow" | Add a task with @WriteFuture("shadows") Graphs.A
    @Task @After(Done.class) static void last() {} // error: last waits for Future_Graphs_Done | writes it. Add a task with @Signal(Graphs.Done.class)
  }

  @TaskGraph
  static class Signalled {
    @Task @Signal({Done.class, A.class}) static void finish() {}
    @Task static void look(@ReadFuture Done done, @ReadFuture A empty) {} // error: only signal it
  }

  @TaskGraph
  static class Knots {
    @Task static void a(@WriteFuture A a, @ReadFuture C c) {}
    @Task static void b(@WriteFuture B b, @ReadFuture A a, @ReadFuture C c) {} // error: [Weft/Cycle] | reads Future_Graphs_C, which c writes | reads Future_Graphs_B, which b writes Remove
    @Task static void c(@WriteFuture C c, @ReadFuture B b) {}
    @Task static void downstream(@ReadFuture C c) {}
    @Task @Signal(Done.class) @After(Done.class) static void itself() {} // error: waits for Future_Graphs_Done, which itself signals
  }

  @TaskGraph
  static class TwoWriters {
    @Task static void fill(@WriteFuture A out) {} // error: [Weft/ManyWriters] fill writes Future_Graphs_A, but
    @Task @WriteFuture static A make() { return null; }
    @Task @WriteFuture static int one() { return 1; }
    @Task @WriteFuture static Integer two() { return 2; } // error: two returns Future_Int, but
    @Task static void read(@ReadFuture A a, @ReadFuture int n) {}
  }

  @TaskGraph(inputs = A.class)
  static class ReturnedInput {
    @Task @WriteFuture static A make() { return null; } // error: [Weft/ManyWriters] make returns Future_Graphs_A as a new future
  }

  @TaskGraph(outputs = B.class) static class NoOutput {} // error: [Weft/NoWriter] Graph_Graphs_NoOutput lists Graphs.B.class in outputs
  @TaskGraph(inputs = A.class, outputs = A.class) static class Repeated {} // error: lists Graphs.A.class twice
  @TaskGraph(include = int[].class) static class NoClass {} // error: includes int[], which is not a class
  @TaskGraph(outputs = void.class) static class OfVoid {} // error: [Weft/NoWriter]
  @TaskGraph private static class Hidden {} // error: Graphs.Hidden is private

  @TaskGraph(inputs = List.class) static class Ambiguous { // error: List.class in the inputs of Graph_Graphs_Ambiguous could mean Future_List_String or Future_List_Integer
    @Task static void read(@ReadFuture List<String> words, @ReadFuture List<Integer> numbers) {}
  }

  @TaskGraph(inputs = {A.class, A.class}) static class OneShort { // error: could mean Future_Graphs_A "x" or Future_Graphs_A "y" or Future_Graphs_A "z". | List Graphs.A.class once for each
    @Task static void read(@ReadFuture("x") A x, @ReadFuture("y") A y, @ReadFuture("z") A z) {}
  }

  @TaskGraph(inputs = {A.class, A.class, A.class}) static class Thrice { // error: lists Graphs.A.class twice
    @Task static void read(@ReadFuture A a) {}
  }

  @TaskGraph
  static class TwoTypes {
    @Task static void move(float dt) {}
    @Task static void age(double dt) {} // error: [Weft/NameClash] Graph_Graphs_TwoTypes.push would take dt both as double, for age, and as float
    @Task static void fade(double dt) {}
  }

  @TaskGraph
  static class Generic {
    @Task static <T> void any(T value) {} // error: [Weft/InvalidTask] any is generic
  }

  @TaskGraph(include = other.Other.class) static class Outsider {}

  /** The mistake in the task is the only one reported. */
  @TaskGraph
  static class Broken {
    @Task static A make() { return null; } // error: nothing would receive it
    @Task static void read(@ReadFuture B in, float dt) {}
  }

  /** None of these calls brings an error of its own. */
  static String callers(Frame frame, Graph_Graphs_Knots knots) {
    Graph_Graphs_Misspelt.push(frame);
    Graph_Graphs_TwoTypes.push(frame, 0.5);
    Graph_Graphs_Generic.push(frame, "value");
    Graph_Graphs_Broken.push(frame, 0.5f);
    Graph_Graphs_NoOutput.push(frame, Future_Graphs_B.create(frame));
    return Graph_Graphs_Knots.dot();
  }
}
