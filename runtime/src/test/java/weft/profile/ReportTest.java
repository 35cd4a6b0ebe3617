package weft.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import weft.internal.trace.Outcome;

/**
 * Uses the HTML report in Chromium: at 1280 pixels, and at three widths where the layout counts.
 */
@Timeout(120)
class ReportTest {
  private static final String SELECTED = "#details strong";
  private static final String FACTS = "#details > div > p";

  // The timeline's rows, in a frame with no pause of the collector.
  private static final int HOLES = 0;
  private static final int THREAD_0 = 1;
  private static final int THREAD_1 = 2;

  private static ReportPage page;

  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest
  @ValueSource(ints = {390, 1024, 1280})
  private @interface AtEachWidth {}

  @BeforeAll
  @Timeout(120)
  static void startBrowser() throws IOException {
    page = new ReportPage();
  }

  @AfterAll
  static void stopBrowser() {
    if (page != null) {
      page.close();
    }
  }

  @BeforeEach
  void startWide() {
    page.resize(1280);
  }

  @AfterEach
  void pageThrewNothingAndFetchedNothing() {
    assertThat(page.problems()).isEmpty();
  }

  private static String selectAt(double fraction, int row) {
    page.click(page.onTimeline(fraction, row));
    return page.text(SELECTED);
  }

  /** Returns the red, green and blue of a pixel of the timeline, added up. */
  private static int brightnessAt(double fraction, int y) {
    return page.number(
        "timeline.getContext('2d').getImageData(arguments[0], arguments[1], 1, 1)"
            + ".data.slice(0, 3).reduce((a, b) => a + b, 0)",
        page.timelineX(fraction),
        y);
  }

  @AtEachWidth
  void opensOnTheMedianFrameWithTheTaskToSplitSelected(int width) throws IOException {
    page.resize(width);
    page.open(Samples.game(), "");

    assertThat(page.texts("#title, #facts"))
        .containsExactly("Frame 2", "12.00 ms · 63% of 2 threads busy · critical path 12.00 ms");
    assertThat(page.texts("#advice p").get(0)).startsWith("Start with sort: ");
    assertThat(page.text(SELECTED)).isEqualTo("sort");
    assertThat(page.texts("#holes li")).startsWith("6.00 ms: 1 thread idle, waiting for sort");
    assertThat(page.text("#path button")).isEqualTo("move|gather|sort|render|present");
    page.screenshot("opened");
    assertThat(selectAt(0.8, HOLES)).isEqualTo("render");
  }

  @AtEachWidth
  void longestFrameSaysWhyItWasSlow(int width) throws IOException {
    page.resize(width);
    page.open(Samples.spike(), "");
    page.watchPainting();
    assertThat(selectAt(0.05, THREAD_0)).isEqualTo("Flocking.buildGrid");
    page.click("#advice p:last-child button");

    assertThat(page.text("#title")).isEqualTo("Frame 4");
    assertThat(page.text(SELECTED)).isEqualTo("Flocking.steer");
    assertThat(page.texts("#why > *"))
        .containsExactly(
            "2.2 times as long as the median frame.",
            "The garbage collector paused all threads for about 9 ms, which the following times include.",
            "Flocking.steer took 16.5 ms, usually 7.6.",
            "Saving.autosave took 3 ms.",
            "Ran only in this frame: Saving.autosave.");
    assertThat(page.text("#holes li:first-child"))
        .isEqualTo("15.00 ms: 1 thread idle, waiting for Flocking.steer");
    assertThat(page.labels("timeline")).contains("a pause of about 9 ms lies in here");
    assertThat(page.labels("strip")).contains("◆");
    page.screenshot("spike");
  }

  @Test
  void spikeThatNoTaskCausedSelectsNone() throws IOException {
    Script script = new Script(2);
    for (int i = 0; i < 3; i++) {
      Script.Frame frame = script.frame(100 * i);
      frame.run("update", 0, 100 * i, 100 * i + 4);
      frame.end(100 * i + (i == 0 ? 50 : 4));
    }
    page.open(script.profiler.capture(), "");
    assertThat(page.text(SELECTED)).isEqualTo("update");

    page.click("#longest");
    assertThat(page.texts(SELECTED)).isEmpty();
    assertThat(page.text("#why span")).startsWith("No task ran for 46 ms");
  }

  @Test
  void selectionStaysFromFrameToFrame() throws IOException {
    page.open(Samples.spike(), "#frame=4");
    page.click("#why span:last-child button");
    assertThat(page.text(SELECTED)).isEqualTo("Saving.autosave");

    page.click("#next");
    assertThat(page.text("#details")).isEqualTo("Saving.autosave did not run in this frame.");
    page.click("#previous");
    assertThat(page.text(FACTS)).startsWith("3.00 ms on thread 0");
    page.click("#path button");
    page.click("#previous");
    assertThat(page.text(SELECTED)).isEqualTo("Flocking.buildGrid");
    assertThat(page.text(FACTS)).contains("frame 3");
  }

  @AtEachWidth
  void stripMarksAFailedFrameAndPicksByMouseAndKeyboard(int width) throws IOException {
    page.resize(width);
    page.open(Samples.game(), "");
    page.watchPainting();

    page.click(page.on("strip", 70, 60));
    assertThat(page.text("#title")).isEqualTo("Frame 1");
    page.press(Keys.ARROW_RIGHT);
    assertThat(page.text("#title")).isEqualTo("Frame 2");
    int cross = page.number("labels.find((l) => l.canvas === 'strip' && l.text === '✕').x");
    page.click(page.on("strip", cross, 7));
    assertThat(page.text("#title")).isEqualTo("Frame 3");
    assertThat(page.text("#why span:last-child")).isEqualTo("Failed: render.");
  }

  @Test
  void addressFollowsTheFrame() throws IOException {
    page.open(Samples.game(), "#frame=1");
    page.click("#longest");
    page.await("location.hash === '#frame=3'");
    page.reload();
    assertThat(page.text("#title")).isEqualTo("Frame 3");

    page.click("#everything");
    page.await("location.hash === '#all'");
    page.reload();
    assertThat(page.text("#title")).isEqualTo("Whole capture");
    page.afterPaint("location.hash = '#frame=1'");
    page.await("document.getElementById('title').textContent === 'Frame 1'");
  }

  @AtEachWidth
  void frameThatTheCaptureLacksGetsANote(int width) throws IOException {
    page.resize(width);
    page.open(Samples.game(), "#frame=99");

    assertThat(page.text("#note"))
        .startsWith("This capture has no frame 99. Its first frame is 1 and its last is 3.");
    page.screenshot("missing");
    page.click("#next");
    assertThat(page.texts("#note")).isEmpty();
  }

  @AtEachWidth
  void clickShowsWhatATaskWaitedForAndWhatWaitedForIt(int width) throws IOException {
    page.resize(width);
    page.open(Samples.game(), "#frame=3");

    assertThat(selectAt(0.9, THREAD_0)).isEqualTo("render");
    assertThat(page.text(FACTS))
        .isEqualTo("2.00 ms on thread 0 · median 2.00 ms · queue main · frame 3 · failed");
    assertThat(page.text("#waits li")).isEqualTo("sort 14.00 ms|sound 1.50 ms");
    assertThat(page.text("#waiters li")).isEqualTo("present skipped");
    page.screenshot("selected");

    page.click("#waits button");
    assertThat(page.text(SELECTED + ", #waiters button")).isEqualTo("sort|render");
  }

  @AtEachWidth
  void longListHidesNoOtherHeading(int width) throws IOException {
    Script script = new Script(1);
    Script.Frame frame = script.frame(0);
    Script.Task hub = frame.task("hub");
    for (int i = 0; i < 40; i++) {
      hub.after(frame.run("input" + i, 0, i, i + 1));
    }
    frame.run("output", 0, 80, 81, hub.span(0, 40, 80).done());
    frame.end(81);
    page.resize(width);
    page.open(script.profiler.capture(), "");
    assertThat(selectAt(0.75, THREAD_0)).isEqualTo("hub");

    assertThat(page.number("details.scrollHeight - details.clientHeight")).isZero();
    assertThat(page.number("waiters.offsetTop - details.offsetTop")).isLessThan(260);
    page.afterPaint("details.scrollIntoView()");
    page.screenshot("lists");
  }

  @Test
  void criticalPathFoldsUpItsShortTasks() throws IOException {
    Script script = new Script(1);
    Script.Frame frame = script.frame(0);
    Script.Task previous = frame.join();
    for (int i = 0; i < 12; i++) {
      previous = frame.run("tiny" + i, 0, i * 0.001, (i + 1) * 0.001, previous);
    }
    frame.run("steer", 0, 1, 5, previous);
    frame.end(5);
    page.open(script.profiler.capture(), "");

    assertThat(page.text("#path summary, #path > ul > li > button"))
        .isEqualTo("12 short tasks, 12.0 µs|steer");
    page.click("#path summary");
    page.click("#path details button");
    assertThat(page.text(SELECTED)).isEqualTo("tiny0");
  }

  @Test
  void waitsSayWhenAResourceOrAnAwaitIsTheReason() throws IOException {
    Script script = new Script(2);
    Script.Frame frame = script.frame(0);
    frame.await(frame.run("input", 0, 0, 1));
    Script.Task steer = frame.run("steer", 0, 1, 5);
    frame.task("cull").conflict(steer, "flock", new StringBuilder()).span(0, 5, 8).done();
    frame.end(8);
    page.open(script.profiler.capture(), "");

    assertThat(page.text("#advice p:last-child button")).isEqualTo("cull|steer");
    assertThat(page.text("#path .reason"))
        .isEqualTo("waits only because of the parameter flock (StringBuilder)");
    assertThat(selectAt(0.9, THREAD_0)).isEqualTo("cull");
    assertThat(page.texts("#waits button, #waits .reason"))
        .containsExactly(
            "steer",
            "conflict over the parameter flock (StringBuilder)",
            "input",
            "through an await of the frame's owner");
    page.screenshot("reasons");
  }

  @AtEachWidth
  void zoomsByWheelButtonAndTouchAndPansByDrag(int width) throws IOException {
    page.resize(width);
    page.open(Samples.game(), "");

    // To about 2 of the frame's 12 ms, from its start.
    page.wheelWithControl(page.onTimeline(0.001, THREAD_0), -600);
    assertThat(selectAt(0.9, THREAD_0)).isEqualTo("move");
    page.drag(page.onTimeline(0.6, THREAD_0), page.onTimeline(0.2, THREAD_0));
    assertThat(selectAt(0.9, THREAD_0)).isEqualTo("gather");
    page.press("0");
    assertThat(selectAt(0.9, THREAD_0)).isEqualTo("render");

    page.click("#zoom-in");
    assertThat(selectAt(0.05, THREAD_1)).isEqualTo("sort");
    page.click("#zoom-out");
    assertThat(selectAt(0.05, THREAD_1)).isEqualTo("move");

    // Four times, about a point near the start: the view then ends at 3.45 ms.
    page.pinch(
        page.onTimeline(0.05, HOLES), page.onTimeline(0.25, HOLES), page.onTimeline(0.85, HOLES));
    assertThat(selectAt(0.7, THREAD_0)).isEqualTo("gather");
    page.screenshot("zoomed");
  }

  @AtEachWidth
  void plainWheelScrollsThePage(int width) throws IOException {
    page.resize(width);
    page.open(Samples.spike(), "");
    Point over = page.onTimeline(0.5, THREAD_0);
    int before = page.number("scrollY");

    page.wheel(over, 40);
    page.await("scrollY > " + before);
    assertThat(selectAt(0.02, THREAD_0)).as("not zoomed").isEqualTo("Flocking.buildGrid");
  }

  @AtEachWidth
  void tooltipStaysOnTheScreenAndNoLabelIsCut(int width) throws IOException {
    Script script = new Script(24);
    Script.Frame frame = script.frame(0);
    for (int thread = 0; thread < 24; thread++) {
      frame.run("Very.longName".repeat(12), thread, 0, 10.05);
    }
    frame.end(10.05);
    page.resize(width);
    page.open(script.profiler.capture(), "");
    page.watchPainting();
    page.click("#fit");
    page.afterPaint("timeline.scrollIntoView({ block: 'end' })");
    page.afterPaint("0");
    int right = page.number("timeline.getBoundingClientRect().right");
    page.hover(new Point(right - 3, page.number("innerHeight") - 12));

    assertThat(page.text("#tooltip")).startsWith("Very.longName");
    String box = "tooltip.getBoundingClientRect()";
    assertThat(page.number(box + ".left")).isPositive();
    assertThat(page.number(box + ".right")).isLessThan(width);
    assertThat(page.number(box + ".bottom - innerHeight")).isNegative();
    assertThat(page.labels("timeline")).contains("0 ms");
    assertThat(page.number("Math.max(...labels.map((l) => l.right)) - timeline.clientWidth"))
        .isNotPositive();
    page.screenshot("tooltip");
  }

  @AtEachWidth
  void tableKeepsNamesOnOneLineAndSorts(int width) throws IOException {
    page.resize(width);
    page.open(Samples.spike(), "");
    String names = "[...document.querySelectorAll('#times td:first-child button')]";
    assertThat(page.number("Math.max(..." + names + ".map((name) => name.offsetHeight))"))
        .isLessThan(25);

    page.click("#times th:nth-child(3) button");
    assertThat(page.texts("#times td:first-child")).startsWith("Flocking.steer");
    page.screenshot("table");
    page.click("#times th:nth-child(3) button");
    assertThat(page.texts("#times td:first-child")).endsWith("Flocking.steer");
  }

  @AtEachWidth
  void searchStepsThroughAllFramesBothWays(int width) throws IOException {
    page.resize(width);
    page.open(Samples.game(), "");
    page.type("#search", " REN ");
    assertThat(page.text("#times td:first-child")).isEqualTo("render");
    assertThat(page.text("#matches")).isEqualTo("3 runs, 1 in this frame");

    page.press(Keys.ENTER);
    assertThat(page.text("#title, #matches")).isEqualTo("Frame 2|2 of 3, 1 in this frame");
    assertThat(page.text(SELECTED)).isEqualTo("render");
    page.screenshot("search");
    page.click("#next-match");
    assertThat(page.text("#title, #matches")).startsWith("Frame 3|3 of 3");
    page.type("#search", Keys.ENTER);
    assertThat(page.text("#title, #matches")).startsWith("Frame 1|1 of 3");
    page.type("#search", Keys.chord(Keys.SHIFT, Keys.ENTER));
    assertThat(page.text("#title, #matches")).startsWith("Frame 3|3 of 3");
  }

  @Test
  void searchFindsATaskOfAnotherFrame() throws IOException {
    page.open(Samples.spike(), "#frame=5");
    page.type("#search", "autosave");
    assertThat(page.text("#matches")).isEqualTo("1 run, none in this frame");
    page.press(Keys.ENTER);
    assertThat(page.text("#title, " + SELECTED)).isEqualTo("Frame 4|Saving.autosave");

    page.type("#search", "x", Keys.ENTER);
    assertThat(page.text("#matches")).isEqualTo("No task has that name");
  }

  @Test
  void failedAndSkippedCountsLeadToTheirRuns() throws IOException {
    Script script = new Script(1);
    for (int i = 0; i < 5; i++) {
      Script.Frame frame = script.frame(i);
      Outcome outcome = i % 2 == 0 ? Outcome.DONE : Outcome.FAILED;
      frame.task("load").span(0, i, i + 1).finish(outcome);
      if (i == 1) {
        frame.task("show").finish(Outcome.SKIPPED);
      }
      frame.end(i + 1);
    }
    page.open(script.profiler.capture(), "#frame=1");

    page.click("#times td:nth-child(7) button");
    assertThat(page.text(FACTS)).endsWith("frame 2 · failed");
    page.click("#times td:nth-child(7) button");
    assertThat(page.text("#title, " + FACTS)).startsWith("Frame 4").endsWith("frame 4 · failed");
    page.click("#times td:nth-child(8) button");
    assertThat(page.text("#title, " + SELECTED + ", " + FACTS))
        .isEqualTo("Frame 2|show|skipped · frame 2");
  }

  @Test
  void criticalPathStandsOutByBrightnessInLightAndDark() throws IOException {
    page.open(Samples.game(), "");
    page.type("#timeline", Keys.ESCAPE);
    int body = page.timelineY(THREAD_1);
    int underline = body + 10;

    page.preferColours("dark");
    page.screenshot("dark");
    assertThat(brightnessAt(0.5, underline)).isGreaterThan(brightnessAt(0.5, body) + 300);
    page.preferColours("light");
    page.screenshot("light");
    assertThat(brightnessAt(0.5, underline)).isLessThan(brightnessAt(0.5, body) - 300);
    assertThat(brightnessAt(0.24, underline)).as("sound").isEqualTo(brightnessAt(0.24, body));
  }

  @AtEachWidth
  void namesStayText(int width) throws IOException {
    page.resize(width);
    page.open(Samples.awkward(), "");
    page.click("#path button");

    assertThat(page.texts("#path button")).isEqualTo(Samples.AWKWARD_NAMES);
    assertThat(page.texts("#times td:first-child")).hasSameElementsAs(Samples.AWKWARD_NAMES);
    assertThat(page.text(SELECTED)).isEqualTo(Samples.AWKWARD_NAMES.get(0));
    assertThat(page.texts("img")).isEmpty();
    assertThat(page.text("title")).isEqualTo("Weft profile");
    page.screenshot("awkward");
  }

  @Test
  void showsWorkWithoutFramesAndWhatWasDropped() throws IOException {
    Script script = new Script(1, 1, 512);
    page.open(script.profiler.capture(), "");
    assertThat(page.text("#headlines li")).isEqualTo("No finished frame was recorded.");
    page.screenshot("empty");

    for (int i = 0; i < 1000; i++) {
      script.detached(i).run("decode", 0, i, i + 1);
    }
    page.open(script.profiler.capture(), "");
    assertThat(page.text("#dropped")).contains("(512 spans)");
    assertThat(selectAt(0.5, 0)).isEqualTo("decode");
    assertThat(page.text(FACTS))
        .contains("outside these frames")
        .doesNotContainPattern("frame \\d");
    page.screenshot("detached");
  }

  @Test
  void paintsAHundredThousandSpansWithWorkBoundByThePixels() throws IOException {
    Script script = new Script(4);
    Script.Frame frame = script.frame(0);
    for (int i = 0; i < 100_000; i++) {
      int step = i / 4;
      frame.run("task" + step / 2500, i % 4, step * 0.001, (step + 0.9) * 0.001);
    }
    frame.end(25);
    page.open(script.profiler.capture(), "");
    page.afterPaint("0");

    page.watchPainting();
    page.click("#fit");
    assertThat(page.number("fills")).isBetween(4_000, 10_000);
    assertThat(page.labels("timeline")).contains("task5");
    assertThat(page.texts("#holes li")).endsWith("and 24980 more");
    assertThat(selectAt(0.55, THREAD_0 + 3)).isEqualTo("task5");
    page.screenshot("large");
  }
}
