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
        try (Frame frame = scheduler.beginFrame()) {
          simulation.step(frame, Mode.SERIAL, flow.input(0));
        }
        simulation.swapScenes();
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
