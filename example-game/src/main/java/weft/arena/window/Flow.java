package weft.arena.window;

import weft.arena.sim.Buttons;
import weft.arena.sim.Simulation;

/** The states that follow the splash screen, and the ways between them. */
final class Flow {
  enum State {
    MENU("menu"),
    PLAY("playing"),
    PAUSE("paused"),
    GAME_OVER("game over");

    final String label;

    State(String label) {
      this.label = label;
    }
  }

  private final Simulation simulation;
  private final boolean autopilot;
  private State state;
  private int best;

  Flow(Simulation simulation, boolean autopilot) {
    this.simulation = simulation;
    this.autopilot = autopilot;
    state = autopilot ? State.PLAY : State.MENU;
  }

  State state() {
    return state;
  }

  /** The highest score of a finished game. */
  int best() {
    return best;
  }

  /** Behind the menu, the game plays by itself. */
  int input(int held) {
    return isOnAutopilot() ? Buttons.AUTOPILOT : held;
  }

  private boolean isOnAutopilot() {
    return autopilot || state == State.MENU;
  }

  /** Notices the loss of the last ship. */
  void update() {
    if (!simulation.isOver() || state == State.GAME_OVER || state == State.PAUSE) {
      return;
    }
    if (isOnAutopilot()) {
      simulation.newGame();
    } else {
      end();
    }
  }

  void confirm() {
    if (state == State.MENU || state == State.GAME_OVER) {
      simulation.newGame();
    }
    state = State.PLAY;
  }

  void back() {
    state =
        switch (state) {
          case PLAY -> State.PAUSE;
          case PAUSE -> State.PLAY;
          case MENU, GAME_OVER -> State.MENU;
        };
  }

  void pause() {
    if (state == State.PLAY) {
      state = State.PAUSE;
    }
  }

  void giveUp() {
    if (state == State.PAUSE) {
      simulation.giveUp();
      end();
    }
  }

  private void end() {
    best = Math.max(best, simulation.scene().points());
    state = State.GAME_OVER;
  }
}
