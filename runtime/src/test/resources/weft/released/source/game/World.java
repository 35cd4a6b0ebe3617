package game;

import java.util.Arrays;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.TaskHandle;
import weft.annotations.After;
import weft.annotations.Count;
import weft.annotations.Index;
import weft.annotations.ReadFuture;
import weft.annotations.Reads;
import weft.annotations.Signal;
import weft.annotations.Task;
import weft.annotations.TaskGraph;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

/** A graph with an input, and with an output of each kind: filled, also read, and returned. */
@TaskGraph(
    include = World.Hud.class,
    inputs = String.class,
    outputs = {Trail.class, StringBuilder.class, Integer.class})
public final class World {
  static final class Hud {
    String text = "";

    @Task @Writes @After(Drawn.class)
    void show(@ReadFuture int count, boolean paused, double zoom, long tick) {
      text += count + " " + paused + " " + zoom + " " + tick;
    }
  }

  @Task static void move(@Index int i, @Count @Writes float[] xs, float dt) { xs[i] += dt; }

  @Task
  static void cull(@Index int i, @Reads float[] xs, @WriteFuture(merge = "addAll") Trail out) {
    if (xs[i] > 0) {
      out.marks.add(i);
    }
  }

  @Task @WriteFuture static int count(@ReadFuture Trail visible) { return visible.marks.size(); }

  @Task(queue = Queues.MAIN)
  @Signal(Drawn.class)
  static void draw(@ReadFuture String title, @ReadFuture Trail visible, @WriteFuture StringBuilder out) {
    out.append(title).append(visible);
  }

  public static String graph(Scheduler scheduler) {
    Hud hud = new Hud();
    float[] xs = {-3, -1, 0, 1};
    try (Frame frame = scheduler.beginFrame()) {
      Future_Trail visible = Future_Trail.create(frame);
      Future_StringBuilder screen = Future_StringBuilder.create(frame);
      Future_Int count = Future_Int.create(frame);
      Tasks_World.pushMove(frame, xs, 1);
      Future_String title = Tasks_Values.pushShout(frame, Future_String.of(frame, "go"));
      TaskHandle done =
          Graph_World.push(
              frame, hud, xs, 0.5f, xs.length, true, 2.5, 1L << 40, title, visible, screen, count);
      Tasks_World.pushMove(frame, xs, 10);
      frame.await(frame.combine(Arrays.asList(done, visible, screen, count)));
      return visible.get() + " " + screen.get() + " " + count.getAsInt() + " " + hud.text;
    }
  }
}
