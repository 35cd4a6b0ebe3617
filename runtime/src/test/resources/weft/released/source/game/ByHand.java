package game;

import java.util.Arrays;
import weft.Fiber;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.Scope;
import weft.TaskFailedException;
import weft.TaskFuture;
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
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

/** Futures, resources, loops, children, fibers and queues, wired by hand through stubs. */
public final class ByHand {
  private long total;

  @Task static void mark(@WriteFuture Trail out, String mark) { out.marks.add(mark); }
  @Task @WriteFuture static String print(@ReadFuture Trail in) { return in.toString(); }
  @Task @WriteFuture static String peek(TaskFuture<Trail> in) { return in.get().toString(); }

  @Task(batch = 2)
  static void batches(
      @RangeStart int start,
      @RangeEnd int end,
      @Scratch StringBuilder text,
      @Scratch Trail spare,
      @WriteFuture(merge = "addAll") Trail out) {
    spare.marks.add(start);
    out.marks.add(text.append(spare).append('-').append(end).toString());
  }

  @Task
  static void echo(
      @Index int i, @Count @ReadFuture java.util.List<Object> in, @WriteFuture(merge = "addAll") Trail out) {
    out.marks.add(in.get(i));
  }

  @Task
  static void copy(@ReadFuture Trail in, @WriteFuture java.util.List<Object> out) {
    out.addAll(in.marks);
  }

  @Task static void grow(@Index int i, @Count @Writes long[] cells, int by) { cells[i] = 10 * cells[i] + by; }
  @Task @Writes void add(@Reads long[] cells) { total = 31 * total + Arrays.stream(cells).sum(); }
  @Task @Reads @WriteFuture long total() { return total; }

  @Task
  static void parent(Scope scope, @Writes long[] cells) {
    Tasks_ByHand.pushGrow(scope, cells, 1);
    Tasks_ByHand.pushGrow(scope, cells, 2);
  }

  @Task
  @WriteFuture
  static long waiter(Fiber fiber, @Writes long[] cells) {
    fiber.await(Tasks_ByHand.pushGrow(fiber, cells, 3));
    return cells[0];
  }

  @Task(queue = Queues.MAIN)
  @Signal(Drawn.class)
  static void draw(Trail screen, Thread main) {
    screen.marks.add(Thread.currentThread() == main ? "drawn on main" : "drawn elsewhere");
  }

  @Task @After(Drawn.class) static void overlay(Trail screen) { screen.marks.add("overlay"); }

  @Task(name = "saving")
  static void fail(@WriteFuture Trail out) throws java.io.IOException {
    throw new java.io.IOException("disk full");
  }

  private static Future_Trail unwritten(Frame frame) {
    return Future_Trail.create(frame);
  }

  public static String futures(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      Future_Trail trail = Future_Trail.create(frame);
      Tasks_ByHand.pushMark(frame, trail, "first");
      Tasks_ByHand.pushBatches(frame, 5, trail);
      Tasks_ByHand.pushMark(frame, trail, "last");
      Future_List_Object list = Future_List_Object.create(frame);
      Tasks_ByHand.pushCopy(frame, trail, list);
      Future_Trail echoed = Future_Trail.of(frame, new Trail());
      Tasks_ByHand.pushEcho(frame, list, echoed);
      Future_String peeked = Tasks_ByHand.pushPeek(frame.after(echoed), echoed);
      Future_String empty = Tasks_ByHand.pushPrint(frame, unwritten(frame));
      frame.await(frame.combine(peeked, empty));
      return peeked.get() + " " + empty.get();
    }
  }

  public static String resources(Scheduler scheduler) {
    ByHand sums = new ByHand();
    long[] cells = new long[100];
    try (Frame frame = scheduler.beginFrame()) {
      for (int by = 1; by <= 3; by++) {
        Tasks_ByHand.pushGrow(frame, cells, by);
        Tasks_ByHand.pushAdd(frame, sums, cells);
      }
      Future_Long total = Tasks_ByHand.pushTotal(frame, sums);
      frame.await(total);
      return String.valueOf(total.getAsLong());
    }
  }

  public static String childrenAndFibers(Scheduler scheduler) {
    long[] cells = new long[10];
    try (Frame frame = scheduler.beginFrame()) {
      Tasks_ByHand.pushParent(frame, cells);
      Future_Long seen = Tasks_ByHand.pushWaiter(frame, cells);
      frame.await(seen);
      return String.valueOf(seen.getAsLong());
    }
  }

  public static String signals(Scheduler scheduler) {
    Trail screen = new Trail();
    try (Frame frame = scheduler.beginFrame()) {
      Future_Drawn drawn = Future_Drawn.create(frame);
      Tasks_ByHand.pushDraw(frame, screen, Thread.currentThread(), drawn);
      Tasks_ByHand.pushOverlay(frame, screen, drawn);
    }
    return screen.toString();
  }

  public static String failure(Scheduler scheduler) {
    Trail trail = new Trail();
    try (Frame frame = scheduler.beginFrame()) {
      Future_Trail future = Future_Trail.of(frame, trail);
      Tasks_ByHand.pushFail(frame, future);
      Tasks_ByHand.pushMark(frame, future, "skipped");
    } catch (TaskFailedException e) {
      return e.taskName() + ": " + e.getCause().getMessage() + " " + trail;
    }
    return "no failure";
  }
}
