package weft.bench;

import weft.annotations.ReadFuture;
import weft.annotations.Task;
import weft.annotations.TaskGraph;
import weft.annotations.WriteFuture;

/**
 * One zone of {@link Dag#game}, wired at compile time. Its first task has the number {@code at}.
 */
@TaskGraph
final class Zone {
  private Zone() {}

  @Task
  @WriteFuture("input0")
  static long input0(Dag dag, int at) {
    return dag.run(at, 0, 0);
  }

  @Task
  @WriteFuture("input1")
  static long input1(Dag dag, int at) {
    return dag.run(at + 1, 0, 0);
  }

  @Task
  @WriteFuture("input2")
  static long input2(Dag dag, int at) {
    return dag.run(at + 2, 0, 0);
  }

  @Task
  @WriteFuture("input3")
  static long input3(Dag dag, int at) {
    return dag.run(at + 3, 0, 0);
  }

  @Task
  @WriteFuture("input4")
  static long input4(Dag dag, int at) {
    return dag.run(at + 4, 0, 0);
  }

  @Task
  @WriteFuture("animate0")
  static long animate0(
      Dag dag, int at, @ReadFuture("input0") long a, @ReadFuture("input1") long b) {
    return dag.run(at + 5, a, b);
  }

  @Task
  @WriteFuture("animate1")
  static long animate1(
      Dag dag, int at, @ReadFuture("input1") long a, @ReadFuture("input2") long b) {
    return dag.run(at + 6, a, b);
  }

  @Task
  @WriteFuture("animate2")
  static long animate2(
      Dag dag, int at, @ReadFuture("input2") long a, @ReadFuture("input3") long b) {
    return dag.run(at + 7, a, b);
  }

  @Task
  @WriteFuture("animate3")
  static long animate3(
      Dag dag, int at, @ReadFuture("input3") long a, @ReadFuture("input4") long b) {
    return dag.run(at + 8, a, b);
  }

  @Task
  @WriteFuture("animate4")
  static long animate4(
      Dag dag, int at, @ReadFuture("input4") long a, @ReadFuture("input0") long b) {
    return dag.run(at + 9, a, b);
  }

  @Task
  @WriteFuture("collide0")
  static long collide0(
      Dag dag, int at, @ReadFuture("animate0") long a, @ReadFuture("animate1") long b) {
    return dag.run(at + 10, a, b);
  }

  @Task
  @WriteFuture("collide1")
  static long collide1(
      Dag dag, int at, @ReadFuture("animate1") long a, @ReadFuture("animate2") long b) {
    return dag.run(at + 11, a, b);
  }

  @Task
  @WriteFuture("collide2")
  static long collide2(
      Dag dag, int at, @ReadFuture("animate2") long a, @ReadFuture("animate3") long b) {
    return dag.run(at + 12, a, b);
  }

  @Task
  @WriteFuture("collide3")
  static long collide3(
      Dag dag, int at, @ReadFuture("animate3") long a, @ReadFuture("animate4") long b) {
    return dag.run(at + 13, a, b);
  }

  @Task
  @WriteFuture("collide4")
  static long collide4(
      Dag dag, int at, @ReadFuture("animate4") long a, @ReadFuture("animate0") long b) {
    return dag.run(at + 14, a, b);
  }

  @Task
  @WriteFuture("cull0")
  static long cull0(
      Dag dag, int at, @ReadFuture("collide0") long a, @ReadFuture("collide1") long b) {
    return dag.run(at + 15, a, b);
  }

  @Task
  @WriteFuture("cull1")
  static long cull1(
      Dag dag, int at, @ReadFuture("collide1") long a, @ReadFuture("collide2") long b) {
    return dag.run(at + 16, a, b);
  }

  @Task
  @WriteFuture("cull2")
  static long cull2(
      Dag dag, int at, @ReadFuture("collide2") long a, @ReadFuture("collide3") long b) {
    return dag.run(at + 17, a, b);
  }

  @Task
  @WriteFuture("cull3")
  static long cull3(
      Dag dag, int at, @ReadFuture("collide3") long a, @ReadFuture("collide4") long b) {
    return dag.run(at + 18, a, b);
  }

  @Task
  @WriteFuture("cull4")
  static long cull4(
      Dag dag, int at, @ReadFuture("collide4") long a, @ReadFuture("collide0") long b) {
    return dag.run(at + 19, a, b);
  }

  @Task
  static void draw0(Dag dag, int at, @ReadFuture("cull0") long a, @ReadFuture("cull1") long b) {
    dag.run(at + 20, a, b);
  }

  @Task
  static void draw1(Dag dag, int at, @ReadFuture("cull1") long a, @ReadFuture("cull2") long b) {
    dag.run(at + 21, a, b);
  }

  @Task
  static void draw2(Dag dag, int at, @ReadFuture("cull2") long a, @ReadFuture("cull3") long b) {
    dag.run(at + 22, a, b);
  }

  @Task
  static void draw3(Dag dag, int at, @ReadFuture("cull3") long a, @ReadFuture("cull4") long b) {
    dag.run(at + 23, a, b);
  }

  @Task
  static void draw4(Dag dag, int at, @ReadFuture("cull4") long a, @ReadFuture("cull0") long b) {
    dag.run(at + 24, a, b);
  }
}
