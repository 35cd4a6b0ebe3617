package weft.profile;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Uses the HTML report in Chromium. It leaves the pages and screenshots in target/report-test. */
@Timeout(120)
class ReportTest {
  private static final Path OUTPUT = Path.of("target", "report-test").toAbsolutePath();

  // The timeline's layout, in pixels.
  private static final int GUTTER = 130;
  private static final int HOLES_ROW = 33;
  private static final int FIRST_LANE = 63;
  private static final int LANE = 30;

  private static Browser browser;
  private static int pages;

  @BeforeAll
  @Timeout(120)
  static void startBrowser() throws Exception {
    browser = new Browser(Files.createTempDirectory(Files.createDirectories(OUTPUT), "profile"));
    browser.connect();
  }

  @AfterAll
  static void stopBrowser() {
    if (browser != null) {
      browser.close();
    }
  }

  @AfterEach
  void pageThrewNothingAndFetchedNothing() {
    List<String> problems = List.copyOf(browser.problems);
    browser.problems.clear();
    assertThat(problems).isEmpty();
  }

  private static void open(Capture capture, String fragment) throws Exception {
    Path file = OUTPUT.resolve(++pages + ".html");
    capture.writeHtml(file);
    browser.open(file.toUri() + fragment);
  }

  /** Returns the place that is a fraction of the way across the timeline. */
  private static double across(double fraction) throws Exception {
    JsonNode box = browser.box("#timeline");
    return box.get("left").asDouble() + GUTTER + fraction * (box.get("width").asDouble() - GUTTER);
  }

  private static double down(int pixels) throws Exception {
    return browser.box("#timeline").get("top").asDouble() + pixels;
  }

  private static List<String> selectAt(double fraction, int y) throws Exception {
    browser.click(across(fraction), down(y));
    return browser.texts("#details strong");
  }

  /** Returns the red, green and blue of a pixel of the timeline, added up. */
  private static int brightnessAt(double fraction, int y) throws Exception {
    return browser
        .evaluate(
            "timeline.getContext('2d').getImageData(%d + %s * (timeline.width - %d), %d, 1, 1)"
                    .formatted(GUTTER, fraction, GUTTER, y)
                + ".data.slice(0, 3).reduce((a, b) => a + b, 0)")
        .asInt();
  }

  @Test
  void opensOnTheMedianFrameWithItsHolesAndCriticalPath() throws Exception {
    open(Samples.game(), "");

    assertThat(browser.texts("#title, #facts"))
        .containsExactly("Frame 2", "12.00 ms · 63% of 2 threads busy · critical path 12.00 ms");
    assertThat(browser.texts("#holes li")).startsWith("6.00 ms, 1 thread idle for sort");
    assertThat(browser.texts("#path button"))
        .containsExactly("move", "gather", "sort", "render", "present");
    assertThat(selectAt(0.8, HOLES_ROW)).containsExactly("render");
  }

  @Test
  void opensWithTheTaskToSplitNamedAndSelected() throws Exception {
    open(Samples.game(), "");
    assertThat(browser.texts("#advice p").get(0)).startsWith("Start with sort: threads idle");
    assertThat(browser.texts("#details strong")).containsExactly("sort");

    browser.click("#next");
    assertThat(browser.texts("#details strong")).isEmpty();
    browser.click("#advice button");
    assertThat(browser.texts("#details > div > p").get(0)).startsWith("14.00 ms on thread 1");
  }

  @Test
  void stripPicksAFrameByMouseAndKeyboard() throws Exception {
    open(Samples.game(), "#frame=3");
    assertThat(browser.texts("#title")).containsExactly("Frame 3");

    JsonNode strip = browser.box("#strip");
    browser.click(strip.get("left").asDouble() + 80, strip.get("top").asDouble() + 40);
    assertThat(browser.texts("#title")).containsExactly("Frame 1");
    browser.press("ArrowRight");
    assertThat(browser.texts("#title")).containsExactly("Frame 2");
    browser.click("#longest");
    assertThat(browser.texts("#title")).containsExactly("Frame 3");
  }

  @Test
  void clickShowsWhatATaskWaitedForAndWhatWaitedForIt() throws Exception {
    open(Samples.game(), "#frame=3");

    assertThat(selectAt(0.9, FIRST_LANE)).containsExactly("render");
    assertThat(browser.texts("#details > div > p"))
        .containsExactly("2.00 ms on thread 0, queue main, frame 3, failed");
    assertThat(browser.texts("#waits li")).containsExactly("sort 14.00 ms", "sound 1.50 ms");
    assertThat(browser.texts("#waiters li")).containsExactly("present skipped");
    browser.screenshot(OUTPUT.resolve("selected.png"));

    browser.click("#waits button");
    assertThat(browser.texts("#details strong, #waiters button")).containsExactly("sort", "render");
  }

  @Test
  void wheelZoomsAndDragPans() throws Exception {
    open(Samples.game(), "");
    assertThat(selectAt(0.9, FIRST_LANE)).containsExactly("render");

    // To about 2 of the frame's 12 ms, from its start.
    browser.wheel(across(0), down(FIRST_LANE), -600);
    assertThat(selectAt(0.9, FIRST_LANE)).containsExactly("move");
    browser.drag(across(0.6), down(FIRST_LANE), across(0.2));
    assertThat(selectAt(0.9, FIRST_LANE)).containsExactly("gather");
    browser.press("0");
    assertThat(selectAt(0.9, FIRST_LANE)).containsExactly("render");
  }

  @Test
  void tableSortsAndSearchFindsByName() throws Exception {
    open(Samples.game(), "");
    assertThat(browser.texts("#times td:first-child")).startsWith("sort", "render", "present");

    browser.click("#times th:nth-child(3) button");
    assertThat(browser.texts("#times td:first-child")).startsWith("sort", "move", "render");
    browser.click("#times th:nth-child(3) button");
    assertThat(browser.texts("#times td:first-child")).startsWith("present", "gather");

    browser.click("#search");
    browser.type("SO");
    assertThat(browser.texts("#times td:first-child")).containsExactly("sound", "sort");
    assertThat(browser.texts("#matches")).containsExactly("2 spans found");
    browser.press("Enter");
    assertThat(browser.texts("#details strong")).containsExactly("sound");
    browser.screenshot(OUTPUT.resolve("search.png"));
  }

  @Test
  void criticalPathStandsOutByBrightnessInLightAndDark() throws Exception {
    open(Samples.game(), "");
    browser.screenshot(OUTPUT.resolve("opened.png"));
    browser.click("#previous");
    browser.click("#next");
    int body = FIRST_LANE + LANE;
    int underline = body + 10;

    browser.preferColours("dark");
    browser.screenshot(OUTPUT.resolve("dark.png"));
    assertThat(brightnessAt(0.5, underline)).isGreaterThan(brightnessAt(0.5, body) + 300);
    browser.preferColours("light");
    browser.screenshot(OUTPUT.resolve("light.png"));
    assertThat(brightnessAt(0.5, underline)).isLessThan(brightnessAt(0.5, body) - 300);
    assertThat(brightnessAt(0.22, underline)).as("sound").isEqualTo(brightnessAt(0.22, body));
  }

  @Test
  void namesStayText() throws Exception {
    open(Samples.awkward(), "");
    browser.click("#path button");

    assertThat(browser.texts("#path button")).isEqualTo(Samples.AWKWARD_NAMES);
    assertThat(browser.texts("#times td:first-child")).hasSameElementsAs(Samples.AWKWARD_NAMES);
    assertThat(browser.texts("#details strong")).containsExactly(Samples.AWKWARD_NAMES.get(0));
    assertThat(browser.texts("img")).isEmpty();
    assertThat(browser.texts("title")).containsExactly("Weft profile");
  }

  @Test
  void showsWorkWithoutFramesAndWhatWasDropped() throws Exception {
    Script script = new Script(1, 1, 512);
    open(script.profiler.capture(), "");
    assertThat(browser.texts("#headlines li")).containsExactly("No finished frame was recorded.");

    for (int i = 0; i < 1000; i++) {
      script.detached(i).run("decode", 0, i, i + 1);
    }
    open(script.profiler.capture(), "");
    assertThat(browser.texts("#dropped:not([hidden])").get(0)).contains("(512 spans)");
    assertThat(selectAt(0.5, HOLES_ROW)).containsExactly("decode");
  }

  @Test
  void paintsAHundredThousandSpansWithWorkBoundByThePixels() throws Exception {
    Script script = new Script(4);
    Script.Frame frame = script.frame(0);
    for (int i = 0; i < 100_000; i++) {
      int step = i / 4;
      frame.run("task" + step / 2500, i % 4, step * 0.001, (step + 0.9) * 0.001);
    }
    frame.end(25);
    open(script.profiler.capture(), "");

    browser.evaluate(
        """
        window.fills = 0;
        const pen = CanvasRenderingContext2D.prototype;
        const fill = pen.fillRect;
        pen.fillRect = function (...box) { fills++; fill.apply(this, box); };
        window.labels = new Set();
        const write = pen.fillText;
        pen.fillText = function (...text) { labels.add(text[0]); write.apply(this, text); };
        """);
    browser.click("#fit");
    assertThat(browser.evaluate("fills").asInt()).isBetween(4_000, 10_000);
    assertThat(browser.evaluate("labels.has('task5')").asBoolean()).as("a label").isTrue();
    assertThat(browser.texts("#holes li")).endsWith("and 24980 more");
    assertThat(selectAt(0.55, FIRST_LANE + 3 * LANE)).containsExactly("task5");
    browser.screenshot(OUTPUT.resolve("large.png"));
  }
}
