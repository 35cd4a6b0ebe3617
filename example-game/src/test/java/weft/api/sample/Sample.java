package weft.api.sample;

import java.util.List;
import weft.Fiber;
import weft.Scope;
import weft.annotations.After;
import weft.annotations.Count;
import weft.annotations.Index;
import weft.annotations.RangeEnd;
import weft.annotations.RangeStart;
import weft.annotations.ReadFuture;
import weft.annotations.Reads;
import weft.annotations.Scratch;
import weft.annotations.Signal;
import weft.annotations.Task;
import weft.annotations.TaskGraph;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

/** One task of each kind, so that the record of the API holds each kind of generated signature. */
public final class Sample {
  public static final class Data {
    public void add(Data part) {}
  }

  public interface First {}

  public interface Second {}

  @Task
  public static void arguments(
      Scope scope, long number, @Reads String text, @Writes int[] cells, float... rest) {}

  @Task
  @Writes
  public void instance(Fiber fiber, @Scratch Data scratch) {}

  @Task
  @Signal(First.class)
  @After(Second.class)
  public void everyPart(
      @Index int i,
      @ReadFuture List<Integer> in,
      @WriteFuture(merge = "add") Data out,
      char argument) {}

  @Task
  public static void range(
      @RangeStart int start, @RangeEnd int end, @Count @ReadFuture float[] in) {}

  @Task
  public static <T extends Comparable<T>> void generic(List<? extends T> values) {}

  @Task
  @WriteFuture
  public static Data returned() {
    return new Data();
  }

  @Task
  @WriteFuture
  public static int primitives(
      @ReadFuture long a,
      @ReadFuture double b,
      @ReadFuture float c,
      @ReadFuture boolean d,
      @ReadFuture char e,
      @ReadFuture short f,
      @ReadFuture byte g) {
    return 0;
  }

  @TaskGraph(inputs = First.class, outputs = Data.class)
  public static final class Wired {
    @Task
    @After(First.class)
    public void fill(@Index int i, @WriteFuture(merge = "add") Data out, long shared) {}

    @Task
    public static void other(long shared, String own) {}
  }
}
