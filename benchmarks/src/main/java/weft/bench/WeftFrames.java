package weft.bench;

import java.util.Arrays;
import java.util.function.Consumer;
import weft.Dependency;
import weft.Frame;
import weft.Launch;
import weft.Scheduler;
import weft.TaskHandle;

/** The frames on Weft, pushed through generated stubs as a game would push them. */
final class WeftFrames {
  private WeftFrames() {}

  static Runnable frame(Scheduler scheduler, Row row, Side side, Workload workload) {
    Consumer<Frame> pushes;
    if (workload instanceof Workload.Generated generated) {
      pushes = side == Side.GRAPH ? generated.frame()::pushGraph : generated.frame()::pushByHand;
    } else if (workload instanceof Loop loop) {
      pushes = frame -> Tasks_Steps.pushItem(frame, Loop.SIZE, loop);
    } else {
      pushes = pushes(row, side, (Dag) workload);
    }
    return () -> {
      try (Frame frame = scheduler.beginFrame()) {
        pushes.accept(frame);
      }
    };
  }

  private static Consumer<Frame> pushes(Row row, Side side, Dag dag) {
    return switch (row) {
      case INDEPENDENT -> frame -> independent(frame, dag);
      case CHAIN, CLOSE -> frame -> chain(frame, dag);
      case TREE -> frame -> Tasks_Steps.pushBranch(frame, dag, 0);
      case FIBER -> frame -> Tasks_Steps.pushAwaitEach(frame, dag);
      default ->
          switch (side) {
            case FUTURES -> byFutures(dag);
            case RESOURCES -> byResources(dag);
            case GRAPH -> frame -> byGraph(frame, dag);
            case LONG_STUBS -> byLongStubs(dag);
            default -> byHandles(dag);
          };
    };
  }

  private static void independent(Frame frame, Dag dag) {
    for (int task = 0; task < dag.size; task++) {
      Tasks_Steps.pushStep(frame, dag, task);
    }
  }

  static Dependency chain(Frame frame, Dag dag) {
    Dependency last = Dependency.DONE;
    for (int task = 0; task < dag.size; task++) {
      last = Tasks_Steps.pushStep(frame.after(last), dag, task);
    }
    return last;
  }

  private static Consumer<Frame> byHandles(Dag dag) {
    var handles = new TaskHandle[dag.size];
    return frame -> {
      for (int task = 0; task < dag.size; task++) {
        handles[task] = Tasks_Steps.pushStep(launch(frame, dag, task, handles), dag, task);
      }
    };
  }

  private static Consumer<Frame> byLongStubs(Dag dag) {
    var handles = new TaskHandle[dag.size];
    Steps.Slot[] slots = newSlots(dag);
    return frame -> {
      for (int task = 0; task < dag.size; task++) {
        Launch launch = launch(frame, dag, task, handles);
        handles[task] =
            task % 2 == 0
                ? Tasks_Steps.pushEven(launch, dag, task, slots[task], task)
                : Tasks_Steps.pushOdd(launch, slots[task], task, dag, task);
      }
    };
  }

  private static Launch launch(Frame frame, Dag dag, int task, TaskHandle[] handles) {
    int a = dag.first[task];
    return a == Dag.NONE ? frame : frame.after(handles[a], handles[dag.second[task]]);
  }

  private static Steps.Slot[] newSlots(Dag dag) {
    var slots = new Steps.Slot[dag.size];
    Arrays.setAll(slots, task -> new Steps.Slot());
    return slots;
  }

  private static Consumer<Frame> byFutures(Dag dag) {
    var futures = new Future_Long[dag.size];
    return frame -> {
      for (int task = 0; task < dag.size; task++) {
        int a = dag.first[task];
        futures[task] =
            a == Dag.NONE
                ? Tasks_Steps.pushSource(frame, dag, task)
                : Tasks_Steps.pushJoin(frame, dag, task, futures[a], futures[dag.second[task]]);
      }
    };
  }

  private static Consumer<Frame> byResources(Dag dag) {
    Steps.Slot[] slots = newSlots(dag);
    return frame -> {
      for (int task = 0; task < dag.size; task++) {
        int a = dag.first[task];
        if (a == Dag.NONE) {
          Tasks_Steps.pushFill(frame, dag, task, slots[task]);
        } else {
          Tasks_Steps.pushBlend(frame, dag, task, slots[task], slots[a], slots[dag.second[task]]);
        }
      }
    };
  }

  private static void byGraph(Frame frame, Dag dag) {
    for (int zone = 0; zone < Dag.ZONES; zone++) {
      Graph_Zone.push(frame, dag, zone * Dag.ZONE_SIDE * Dag.ZONE_SIDE);
    }
  }
}
