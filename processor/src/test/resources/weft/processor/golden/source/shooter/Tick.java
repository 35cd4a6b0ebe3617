package shooter;

import java.util.ArrayList;
import java.util.List;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.annotations.*;

@TaskGraph(
    from = World.class,
    steps = {
      @Step(Input.class),
      @Step(value = Physics.class, times = "substeps"),
      @Step(value = View.class, each = "cameras", as = "camera"),
      @Step(value = DebugDraw.class, runIf = "debugging"),
      @Step(Hud.class)
    })
final class Tick {}

final class World {
  final Input input = new Input();
  final Bodies bodies = new Bodies();
  final List<Camera> cameras = new ArrayList<>();
  final Canvas canvas = new Canvas();
  int substeps = 4;
  boolean debugging;

  float dt() {
    return 1f / 60 / substeps;
  }
}

final class Input {
  @Task(queue = Queues.MAIN)
  @Writes
  void poll(@Writes Bodies bodies) {}
}

final class Physics {
  @Task
  static void integrate(@Index int i, @Count @Writes Bodies bodies, float dt) {}

  @Task
  static void collide(@Writes Bodies bodies) {}
}

@TaskGraph(outputs = Stats.class)
final class View {
  @Task
  static void cull(@Reads Camera camera, @Reads Bodies bodies, @WriteFuture Visible out) {}

  @Task(queue = Queues.MAIN)
  static void draw(@ReadFuture Visible visible, @Writes Canvas canvas, @WriteFuture Stats stats) {}
}

final class DebugDraw {
  @Task(queue = Queues.MAIN)
  static void outline(@Reads Bodies bodies, @Writes Canvas canvas) {}
}

final class Hud {
  @Task(queue = Queues.MAIN)
  static void show(@ReadFuture Stats stats, @Writes Canvas canvas) {}
}

final class Game {
  static void render(Scheduler scheduler, World world) {
    try (Frame frame = scheduler.beginFrame()) {
      Graph_Tick.push(frame, world);
    }
  }

  @Task
  static void drawGizmos(@RunIf boolean debugging, @Writes Canvas canvas) {}

  @Task
  @Reads(Velocity.class)
  @Writes(Transform.class)
  void move(float dt) {}

  @Task(batch = 1024)
  @WriteFuture(merge = "max")
  static float topSpeed(@Index int i, @Count @Reads float[] speeds) {
    return speeds[i];
  }
}

final class Bodies {
  int size;
}

final class Camera {}

final class Canvas {}

final class Visible {}

final class Stats {}

final class Transform {}

final class Velocity {}
