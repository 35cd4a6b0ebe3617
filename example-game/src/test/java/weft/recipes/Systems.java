package weft.recipes;

import weft.Frame;
import weft.Scope;
import weft.annotations.Count;
import weft.annotations.Index;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.Writes;

/** Entity systems that are ordered only by the tables that they read and write. */
final class Systems {
  final Column heights = new Column(32_000);
  final Column speeds = new Column(32_000);
  final Column health = new Column(32_000);

  void step(Frame frame, float dt) {
    Tasks_Systems.pushAccelerate(frame, speeds, dt);
    Tasks_Systems.pushHeal(frame, health, dt); // overlaps accelerate and move
    Tasks_Systems.pushMove(frame, heights, speeds, dt); // after accelerate
    Tasks_Systems.pushBurn(frame, health, heights); // after heal, and after all of move
  }

  @Task
  static void move(Scope scope, @Writes Column heights, @Reads Column speeds, float dt) {
    Tasks_Systems.pushIntegrate(scope, heights, speeds, dt);
    Tasks_Systems.pushRebase(scope, heights); // after the last batch
  }

  @Task(batch = 500)
  static void integrate(
      @Index int i, @Count @Writes Column heights, @Reads Column speeds, float dt) {
    heights.values[i] += speeds.values[i] * dt;
  }

  @Task
  static void rebase(@Writes Column heights) {
    float origin = heights.values[heights.size - 1];
    for (int i = 0; i < heights.size; i++) {
      heights.values[i] -= origin;
    }
  }

  @Task
  static void accelerate(@Writes Column speeds, float dt) {
    for (int i = 0; i < speeds.size; i++) {
      speeds.values[i] += (i % 97) * dt;
    }
  }

  @Task
  static void heal(@Writes Column health, float dt) {
    for (int i = 0; i < health.size; i++) {
      health.values[i] += (100 - health.values[i]) * dt;
    }
  }

  @Task
  static void burn(@Writes Column health, @Reads Column heights) {
    for (int i = 0; i < health.size; i++) {
      health.values[i] -= Math.abs(heights.values[i]);
    }
  }
}
