package locals;

import java.util.*;
import weft.*;
import weft.annotations.*;

/** Parameters, tasks and classes that are named like things in the generated code. */
public class Locals {
  interface Default {}

  interface Count {}

  @Task
  static void all(@Writes List<Object> log, int launch, int call, int Push, int Kind, int weft, int Locals, int id, int graph, int TYPE) {
    log.add(launch + call + Push + Kind + weft + Locals + id + graph + TYPE);
  }

  @Task
  @Signal({Default.class, Count.class})
  static void loop(@Index int end, @WriteFuture(merge = "addAll") List<Integer> whole, int part, int count, int call, int Locals, int Future_List_Integer, @Scratch List<Integer> SCRATCH_LIST_INTEGER) {
    whole.add(end);
  }

  @Task
  @After({Default.class, Count.class})
  static void run(@Writes List<Object> log, @ReadFuture List<Integer> Tasks_Locals) {
    log.add(Tasks_Locals.size());
  }

  @Task void receiver(@Writes List<Object> log, int locals, int locals2) { log.add(locals * locals2); }

  // Their constants, or their stubs' names, are alike.
  @Task static void fooBar() {}
  @Task static void foo_bar() {}
  @Task static void FooBar(int overload) {}
  @Task static void scope(Scope fiber) {}
  @Task static void record(int var, int record, int yield, int sealed) {}

  @TaskGraph(include = Locals.class)
  static class Wired {}

  public static void push(Frame frame, List<Object> log) {
    Tasks_Locals.pushAll(frame, log, 1, 2, 3, 4, 5, 6, 7, 8, 9);
    var numbers = Future_List_Integer.create(frame);
    var first = Future_Locals_Default.create(frame);
    var second = Future_Locals_Count.create(frame);
    Tasks_Locals.pushLoop(frame, 3, numbers, 0, 0, 0, 0, 0, first, second);
    Tasks_Locals.pushRun(frame, log, numbers, first, second);
    Tasks_Locals.pushReceiver(frame, new Locals(), log, 2, 3);
    Tasks_UI.pushUi(frame, log);
    Tasks_LOOP.pushLoop(frame, 1, log);
    Tasks_T.pushSame(frame, log, 1);
  }
}

class UI {
  @Task static void ui(@Writes List<Object> log) { log.add("ui"); }
}

class LOOP {
  @java.lang.SuppressWarnings("Weft/Race") @Task static void loop(@Index int LOOP, @Writes List<Object> log) { log.add("loop"); }
}

class T {
  @Task static <T, Launch, Push, Call, Kind, Throwable, Stub> void same(@Writes List<Object> log, T weft) { log.add(weft); }
}
