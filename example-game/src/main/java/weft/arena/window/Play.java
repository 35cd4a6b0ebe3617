package weft.arena.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import weft.Frame;
import weft.Scheduler;
import weft.TaskHandle;
import weft.arena.sim.Mode;
import weft.arena.sim.Simulation;
import weft.profile.Profiler;

/** The game once it is loaded. Keys arrive between two frames, when no task is running. */
final class Play {
  private final Scheduler scheduler;
  private final Profiler profiler;
  private final Painter painter;
  private final PrintWriter out;
  private final Simulation simulation;
  private final Flow flow;
  private final Hud hud;
  private final ProfilerOverlay overlay;
  private final Keyboard keyboard = new Keyboard(this::press);
  private final StepClock clock = new StepClock();
  private final boolean followsClock;
  private Mode mode;
  private Flow.@Nullable State announced;

  Play(
      Scheduler scheduler, Profiler profiler, Settings settings, Painter painter, PrintWriter out) {
    this.scheduler = scheduler;
    this.profiler = profiler;
    this.painter = painter;
    this.out = out;
    simulation = new Simulation(settings.seed(), settings.boids());
    flow = new Flow(simulation, settings.autopilot());
    hud = new Hud(flow);
    overlay = new ProfilerOverlay(profiler, scheduler, settings.profiler());
    followsClock = settings.frames() == 0;
    mode = settings.mode();
    Gdx.input.setInputProcessor(keyboard);
  }

  /** Draws the last frame's scene while the other threads simulate the next. */
  void frame(float seconds) {
    flow.update();
    if (announced != flow.state()) {
      announce();
    }
    if (flow.state() == Flow.State.PAUSE) {
      keyboard.forgetTaps(); // Or a key brushed in a pause would spend the nova after it.
    }
    hud.advance(seconds);
    int steps = stepsFor(seconds);
    int input = steps == 0 ? 0 : flow.input(keyboard.takeButtons());

    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle drawn = Graph_Painter.push(frame, painter, simulation.scene(), hud, overlay);
      if (mode != Mode.GRAPH) {
        frame.await(drawn); // The other modes do one thing at a time.
      }
      for (int i = 0; i < steps; i++) {
        simulation.step(frame, mode, input);
      }
    } // This thread runs the GL tasks here, and then helps with the rest.
    simulation.swapScenes();
  }

  private int stepsFor(float seconds) {
    if (flow.state() == Flow.State.PAUSE) {
      return 0;
    }
    return followsClock ? clock.stepsFor(seconds) : 1;
  }

  void pause() {
    flow.pause();
  }

  String checksum() {
    return simulation.checksum();
  }

  private void press(int key) {
    switch (key) {
      case Keys.ENTER, Keys.NUMPAD_ENTER -> flow.confirm();
      case Keys.ESCAPE, Keys.P -> flow.back();
      case Keys.Q -> quit();
      case Keys.TAB -> overlay.toggle();
      case Keys.R -> saveReport();
      case Keys.M -> switchMode();
      case Keys.MINUS, Keys.NUMPAD_SUBTRACT -> setThreads(scheduler.threads() - 1);
      case Keys.EQUALS, Keys.NUMPAD_ADD -> setThreads(scheduler.threads() + 1);
      default -> {
        if (key >= Keys.NUM_1 && key <= Keys.NUM_9) {
          setThreads(key - Keys.NUM_0);
        }
      }
    }
  }

  private void quit() {
    if (flow.state() != Flow.State.MENU) {
      flow.giveUp();
    } else if (Hud.onDesktop()) {
      Gdx.app.exit();
    }
  }

  private void switchMode() {
    mode = mode.next();
    announce();
  }

  private void setThreads(int threads) {
    scheduler.setThreads(Math.max(1, Math.min(threads, Settings.MAX_THREADS)));
    announce();
  }

  /** Writes to the working folder, under a name that is still free. */
  private void saveReport() {
    if (!Hud.onDesktop()) {
      return;
    }
    Path file = Path.of("weft-report.html");
    for (int n = 2; Files.exists(file); n++) {
      file = Path.of("weft-report-" + n + ".html");
    }
    try {
      profiler.capture().writeHtml(file);
      hud.tell("Saved " + file);
      out.println("report: " + file.toAbsolutePath());
    } catch (IOException e) {
      hud.tell("Not saved: " + e.getMessage());
    }
  }

  private void announce() {
    announced = flow.state();
    // A pause holds the last frames of play, for the overlay and the report.
    profiler.setEnabled(announced != Flow.State.PAUSE);
    overlay.setFrozen(announced == Flow.State.PAUSE);
    int threads = scheduler.threads();
    String engine = mode + ", " + threads + (threads == 1 ? " thread" : " threads");
    hud.showEngine(engine);
    overlay.sampleNextFrame();
    Gdx.graphics.setTitle(Window.TITLE + ": " + flow.state().label + " (" + engine + ")");
  }
}
