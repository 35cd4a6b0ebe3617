package weft.bench;

import weft.Fiber;
import weft.Scope;
import weft.annotations.Index;
import weft.annotations.ReadFuture;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

/** The workloads' bodies as Weft tasks. */
final class Steps {
  /** A task's value, as a resource. */
  static final class Slot {
    long value;
  }

  private Steps() {}

  @Task
  static void step(Dag dag, int task) {
    dag.run(task);
  }

  @Task
  static void even(Dag dag, int task, Slot own, long stamp) {
    dag.run(task);
    own.value = stamp;
  }

  @Task
  static void odd(Slot own, long stamp, Dag dag, int task) {
    dag.run(task);
    own.value = stamp;
  }

  @Task
  static void item(@Index int item, Loop loop) {
    loop.run(item);
  }

  @Task
  static void branch(Scope scope, Dag tree, int task) {
    tree.run(task);
    if (2 * task + 1 < tree.size) {
      Tasks_Steps.pushBranch(scope, tree, 2 * task + 1);
      Tasks_Steps.pushBranch(scope, tree, 2 * task + 2);
    }
  }

  @Task
  @WriteFuture
  static long source(Dag dag, int task) {
    return dag.run(task, 0, 0);
  }

  @Task
  @WriteFuture
  static long join(Dag dag, int task, @ReadFuture long a, @ReadFuture long b) {
    return dag.run(task, a, b);
  }

  @Task
  static void fill(Dag dag, int task, @Writes Slot out) {
    out.value = dag.run(task, 0, 0);
  }

  @Task
  static void blend(Dag dag, int task, @Writes Slot out, @Reads Slot a, @Reads Slot b) {
    out.value = dag.run(task, a.value, b.value);
  }

  @Task
  static void awaitEach(Fiber fiber, Dag chain) {
    for (int task = 0; task < chain.size; task++) {
      fiber.await(Tasks_Steps.pushStep(fiber, chain, task));
    }
  }
}
