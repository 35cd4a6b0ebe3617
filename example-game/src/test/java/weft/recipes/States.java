package weft.recipes;

import weft.Queues;
import weft.Scheduler;
import weft.Scope;
import weft.annotations.Task;

/** A game with no main loop: each state is a task that pushes the next. */
final class States {
  enum Key {
    NONE,
    ENTER,
    ESCAPE
  }

  interface Window {
    Key poll();

    void show(String text);
  }

  private final Window window;
  private int score;

  States(Window window) {
    this.window = window;
  }

  void start(Scheduler scheduler) {
    scheduler.run(scope -> Tasks_States.pushMenu(scope, this));
  }

  @Task(queue = Queues.MAIN)
  void menu(Scope scope) {
    window.show("menu");
    switch (window.poll()) {
      case NONE -> Tasks_States.pushMenu(scope.nextFrame(), this);
      case ENTER -> Tasks_States.pushPlay(scope.nextFrame(), this);
      case ESCAPE -> {} // no next frame, so run returns
    }
  }

  @Task(queue = Queues.MAIN)
  void play(Scope scope) {
    window.show("score " + score);
    Tasks_States.pushSimulate(scope, this); // on any thread, before the next frame
    if (window.poll() == Key.ESCAPE) {
      Tasks_States.pushPause(scope.nextFrame(), this);
    } else {
      Tasks_States.pushPlay(scope.nextFrame(), this);
    }
  }

  @Task(queue = Queues.MAIN)
  void pause(Scope scope) {
    window.show("paused");
    switch (window.poll()) {
      case NONE -> Tasks_States.pushPause(scope.nextFrame(), this);
      case ENTER -> Tasks_States.pushPlay(scope.nextFrame(), this);
      case ESCAPE -> Tasks_States.pushMenu(scope.nextFrame(), this);
    }
  }

  @Task
  void simulate() {
    score++;
  }
}
