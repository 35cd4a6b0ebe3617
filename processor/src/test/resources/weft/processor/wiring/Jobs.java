package library;

import weft.TaskFuture;
import weft.annotations.After;
import weft.annotations.Index;
import weft.annotations.ReadFuture;
import weft.annotations.RunIf;
import weft.annotations.Signal;
import weft.annotations.Step;
import weft.annotations.Task;
import weft.annotations.TaskGraph;
import weft.annotations.WriteFuture;

public class Jobs {
  public static class Data {
    public void add(Data part) {}
  }

  public interface Done {}

  @Task public static void write(@WriteFuture Data out) {}

  @Task public static void merge(@WriteFuture(merge = "add") Data out) {}

  @Task public static void read(@ReadFuture Data in) {}

  @Task public static void copy(@WriteFuture Data out, @ReadFuture Data in) {}

  @Task @WriteFuture public static Data make() { return new Data(); }

  @Task @Signal(Done.class) public static void signal() {}

  @Task @After(Done.class) public static void follow() {}

  @Task @Signal(Done.class) @After(Done.class) public static void relay() {}

  @Task public static void keep(TaskFuture<Data> future) {}

  @Task public void loop(@Index int i, String label, @ReadFuture Data in, int... more) {}

  @Task @WriteFuture(merge = "any") public static boolean any(@Index int i) { return false; }

  @Task public static void maybe(@RunIf @ReadFuture boolean on, @WriteFuture Data out) {}

  public static class Source {
    public int turns;
  }

  @TaskGraph(
      from = Source.class,
      steps = {@Step(value = Consumer.class, times = "turns"), @Step(Signaller.class)},
      inputs = Data.class,
      outputs = Done.class)
  public static class Stepped {}

  public static class Signaller {
    @Task @Signal(Done.class) public static void signal() {}
  }

  @TaskGraph(inputs = Data.class)
  public static class Consumer {
    @Task public static void use(@ReadFuture Data in) {}
  }

  @TaskGraph(outputs = Data.class)
  public static class Producer {
    @Task public static void fill(@WriteFuture Data out) {}
  }

  @TaskGraph(outputs = Data.class)
  public static class Returner {
    @Task @WriteFuture public static Data make() { return new Data(); }
  }

  @TaskGraph(outputs = Data.class)
  public static class Both {
    @Task public static void fill(@WriteFuture Data out) {}

    @Task public static void use(@ReadFuture Data in) {}
  }
}
