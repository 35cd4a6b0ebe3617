package weft.recipes;

import java.util.ArrayList;
import java.util.List;
import weft.Frame;
import weft.annotations.ReadFuture;
import weft.annotations.Task;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

/** A fixed time step that runs zero to three times a frame. */
final class FixedStep {
  static final long STEP_NANOS = 10_000_000;

  static final class Ball {
    float height = 1;
    float speed;
    int steps;
  }

  final Ball ball = new Ball();
  final List<Integer> speaker = new ArrayList<>();
  private long owedNanos;

  void push(Frame frame, long elapsedNanos) {
    owedNanos += Math.min(elapsedNanos, 3 * STEP_NANOS); // a longer frame slows the game down
    var bounces = Future_Bounces.create(frame);
    for (; owedNanos >= STEP_NANOS; owedNanos -= STEP_NANOS) {
      Tasks_FixedStep.pushFall(frame, ball, STEP_NANOS / 1e9f);
      Tasks_FixedStep.pushCollide(frame, ball, bounces);
    }
    Tasks_FixedStep.pushPlaySounds(frame, bounces, speaker); // after no step, bounces is empty
  }

  @Task
  static void fall(@Writes Ball ball, float dt) {
    ball.speed -= 9.8f * dt;
    ball.height += ball.speed * dt;
    ball.steps++;
  }

  @Task
  static void collide(@Writes Ball ball, @WriteFuture Bounces bounces) {
    if (ball.height < 0 && ball.speed < 0) {
      ball.speed = -ball.speed;
      bounces.steps.add(ball.steps);
    }
  }

  @Task
  static void playSounds(@ReadFuture Bounces bounces, @Writes List<Integer> speaker) {
    speaker.addAll(bounces.steps);
  }
}
