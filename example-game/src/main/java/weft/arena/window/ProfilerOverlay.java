package weft.arena.window;

import com.badlogic.gdx.utils.Align;
import java.util.List;
import weft.Scheduler;
import weft.profile.Profiler;

/** The live profiler: a lane for each thread, a bar for each task, and stripes in the holes. */
final class ProfilerOverlay {
  /** A new frame sixty times a second could not be read. */
  private static final int FRAMES_PER_SAMPLE = 20;

  private static final int LEGEND_ENTRIES = 6;
  private static final float MARGIN = 16;
  private static final float LEFT = 90;
  private static final float WIDTH = Pen.WIDTH - LEFT - MARGIN;
  private static final float LANES_BOTTOM = Hud.KEYS_HEIGHT + 30;
  private static final float MAX_LANE = 26;
  private static final float MIN_NAMED_LANE = 18;
  private static final float MAX_LANES_HEIGHT = 240;
  private static final float STRIPE = 9;
  private static final float LETTER = 7.5f;

  private final Profiler profiler;
  private final Scheduler scheduler;
  private final Timeline timeline = new Timeline();
  private final StringBuilder text = new StringBuilder();
  private boolean visible;
  private boolean frozen;
  private int framesToSample;
  private int lanes;

  ProfilerOverlay(Profiler profiler, Scheduler scheduler, boolean visible) {
    this.profiler = profiler;
    this.scheduler = scheduler;
    this.visible = visible;
  }

  void toggle() {
    visible = !visible;
    timeline.clear();
  }

  /** While it is frozen, the frame that is showing stays. */
  void setFrozen(boolean frozen) {
    this.frozen = frozen;
  }

  /** Shows the frame that is about to run, as soon as it has ended. */
  void sampleNextFrame() {
    framesToSample = 2;
  }

  void draw(Pen pen) {
    if (!visible) {
      return;
    }
    if (timeline.duration() == 0 || (!frozen && --framesToSample <= 0)) {
      timeline.clear();
      profiler.visitLastFrame(timeline);
      lanes = Math.max(scheduler.threads(), timeline.lanes());
      framesToSample = FRAMES_PER_SAMPLE;
    }
    if (timeline.duration() == 0) {
      return;
    }
    float lane = Math.min(MAX_LANE, MAX_LANES_HEIGHT / lanes);
    float top = LANES_BOTTOM + lanes * lane;
    pen.color(Pen.NIGHT, 0.85f).box(0, Hud.KEYS_HEIGHT, Pen.WIDTH, top + 30 - Hud.KEYS_HEIGHT);
    drawHoles(pen, LANES_BOTTOM, LEFT, WIDTH, lanes * lane);
    drawBars(pen, top, lane);
    for (int i = 0; i <= lanes; i++) {
      pen.color(Pen.NIGHT).box(LEFT, top - i * lane - lane / 20, WIDTH, lane / 10);
    }
    if (lane >= MIN_NAMED_LANE) {
      drawNames(pen, top, lane);
    }
    drawHeading(pen, top + 21);
    drawLegend(pen);
  }

  /** Stripes everything; the bars then cover all but the holes. */
  private static void drawHoles(Pen pen, float bottom, float left, float width, float height) {
    pen.color(Pen.ALARM, 0.14f).box(left, bottom, width, height);
    pen.color(Pen.ALARM, 0.45f);
    for (float x = -height; x < width; x += STRIPE) {
      float from = Math.max(0, -x);
      float to = Math.min(height, width - x);
      pen.line(left + x + from, bottom + from, left + x + to, bottom + to, 2.5f);
    }
  }

  private void drawBars(Pen pen, float top, float lane) {
    float scale = WIDTH / timeline.duration();
    for (int i = 0; i < timeline.size(); i++) {
      Timeline.Span span = timeline.get(i);
      float x = LEFT + span.start * scale;
      float y = top - (timeline.lane(span) + 1) * lane;
      float width = Math.max(1, (span.end - span.start) * scale);
      pen.color(colorOf(span.name)).box(x, y, width, lane);
      pen.color(Pen.NIGHT, 0.35f).box(x, y + 3, width, lane - 3);
      pen.color(Pen.NIGHT, 0.2f).box(x, y, 1, lane);
    }
  }

  /** Apart from the bars, because each change of texture is a draw call. */
  private void drawNames(Pen pen, float top, float lane) {
    float firstRow = top - lane / 2 + 6;
    for (int i = 0; i < lanes; i++) {
      text.setLength(0);
      pen.color(Pen.FAINT)
          .text(
              i == 0 ? text.append("main") : text.append("worker ").append(i),
              MARGIN,
              firstRow - i * lane,
              Align.left);
    }
    float scale = WIDTH / timeline.duration();
    for (int i = 0; i < timeline.size(); i = timeline.endOfRun(i) + 1) {
      Timeline.Span span = timeline.get(i);
      long nanos = timeline.get(timeline.endOfRun(i)).end - span.start;
      if (nanos * scale > LETTER * shortName(span.name).length() + 6) {
        pen.color(Pen.INK)
            .text(
                text,
                LEFT + span.start * scale + 5,
                firstRow - timeline.lane(span) * lane,
                Align.left);
      }
    }
  }

  /** Sets the text to a task's name without its class. */
  private StringBuilder shortName(String task) {
    text.setLength(0);
    return text.append(task, task.indexOf('.') + 1, task.length());
  }

  private void drawHeading(Pen pen, float y) {
    text.setLength(0);
    appendMillis(text.append("Frame: "), timeline.duration());
    text.append("      threads busy: ")
        .append(100 * timeline.busy() / (lanes * timeline.duration()));
    pen.color(Pen.INK).text(text.append('%'), LEFT, y, Align.left);
    drawHoles(pen, y - 13, LEFT + WIDTH - 180, 28, 14);
    pen.color(Pen.FAINT).text("a hole: an idle thread", LEFT + WIDTH, y, Align.right);
  }

  private void drawLegend(Pen pen) {
    List<Timeline.Total> totals = timeline.longestFirst();
    for (int i = 0; i < Math.min(LEGEND_ENTRIES, totals.size()) && totals.get(i).nanos > 0; i++) {
      Timeline.Total total = totals.get(i);
      float x = LEFT + i * WIDTH / LEGEND_ENTRIES;
      pen.color(colorOf(total.name)).box(x, LANES_BOTTOM - 21, 11, 11);
      appendMillis(shortName(total.name).append("  "), total.nanos);
      pen.color(Pen.INK).text(text, x + 17, LANES_BOTTOM - 10, Align.left);
    }
  }

  private static void appendMillis(StringBuilder text, long nanos) {
    long hundredths = (nanos + 5_000) / 10_000;
    text.append(hundredths / 100).append('.').append(hundredths / 10 % 10).append(hundredths % 10);
    text.append(" ms");
  }

  /** The heavy tasks have a colour each, and the many small ones share one. */
  private static int colorOf(String task) {
    return switch (task) {
      case "Flocking.steer", "SerialStep.run" -> 0x2fd9b9;
      case "Flocking.findCells", "Flocking.sortCells", "Flocking.fillGrid" -> 0xb5e655;
      case "Drawing.cull" -> 0x62c8ff;
      case "Drawing.listBoids" -> 0x5b8cff;
      case "Drawing.sort" -> 0xff9ad5;
      case "Drawing.fillVertices" -> 0xb982ff;
      case "Painter.drawWorld" -> 0xffb347;
      case "Painter.drawHud" -> 0xffe08a;
      case "Painter.drawProfiler" -> 0xd9895b;
      default -> 0xc3cbe0;
    };
  }
}
