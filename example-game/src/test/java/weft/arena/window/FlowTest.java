package weft.arena.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import weft.Frame;
import weft.Scheduler;
import weft.arena.sim.Arena;
import weft.arena.sim.Buttons;
import weft.arena.sim.Mode;
import weft.arena.sim.Simulation;
import weft.arena.window.Flow.State;

class FlowTest {
  private final Simulation simulation = new Simulation(1, 0);

  @Test
  void aPlayerWhoDoesNothingLosesInTheEnd() {
    Flow flow = new Flow(simulation, false);
    flow.confirm();
    try (Scheduler scheduler = Scheduler.builder().threads(1).build()) {
      for (int i = 0; i < 600 * Arena.STEPS_PER_SECOND && flow.state() == State.PLAY; i++) {
        play(scheduler, 1, flow.input(0));
        flow.update();
      }
    }
    assertThat(flow.state()).isEqualTo(State.GAME_OVER);
    assertThat(simulation.scene().lives()).isZero();
    assertThat(flow.best()).isPositive().isEqualTo(simulation.scene().points());

    flow.confirm();
    assertThat(flow.state()).isEqualTo(State.PLAY);
    assertThat(simulation.isOver()).isFalse();
  }

  @Test
  void theGameBehindTheMenuPlaysItselfForEver() {
    Flow flow = new Flow(simulation, false);
    assertThat(flow.input(Buttons.FIRE)).isEqualTo(Buttons.AUTOPILOT);
    simulation.giveUp();
    flow.update();
    assertThat(flow.state()).isEqualTo(State.MENU);
    assertThat(simulation.isOver()).isFalse();
  }

  @Test
  void bulletsInFlightScoreNothingAfterGivingUp() {
    try (Scheduler scheduler = Scheduler.builder().threads(1).build()) {
      for (int moment = 100; moment < 600; moment += 25) {
        simulation.reseed(1);
        play(scheduler, moment, Buttons.AUTOPILOT);
        int points = simulation.scene().points();
        simulation.giveUp();
        play(scheduler, Arena.STEPS_PER_SECOND, 0);
        assertThat(simulation.scene().points()).as("after step %d", moment).isEqualTo(points);
      }
    }
    assertThat(simulation.scene().points()).isPositive();
  }

  private void play(Scheduler scheduler, int steps, int input) {
    for (int i = 0; i < steps; i++) {
      try (Frame frame = scheduler.beginFrame()) {
        simulation.step(frame, Mode.SERIAL, input);
      }
      simulation.swapScenes();
    }
  }

  @Test
  void onlyAPausedGameCanBeGivenUp() {
    Flow flow = new Flow(simulation, false);
    flow.confirm();
    flow.giveUp();
    assertThat(flow.state()).isEqualTo(State.PLAY);
    flow.pause();
    flow.giveUp();
    assertThat(flow.state()).isEqualTo(State.GAME_OVER);
  }
}
