package weft.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.Point;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/**
 * The HTML report in a headless Chromium. It leaves pages and screenshots in target/report-test.
 */
final class ReportPage implements AutoCloseable {
  private static final Path OUTPUT = Path.of("target", "report-test").toAbsolutePath();
  private static final int HEIGHT = 720;

  /** Warns that Selenium has no typed DevTools classes for this browser. None is used. */
  private static final Logger DEVTOOLS_LOG = Logger.getLogger("org.openqa.selenium.devtools");

  private final ChromeDriver driver;
  private int width;
  private int pages;

  ReportPage() throws IOException {
    Files.createDirectories(OUTPUT);
    DEVTOOLS_LOG.setLevel(Level.SEVERE);
    // With both programs named, Selenium looks for neither on the network.
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(Tools.require("chromium", "chromium-browser", "google-chrome"))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-smooth-scrolling",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    LoggingPreferences logs = new LoggingPreferences();
    logs.enable(LogType.BROWSER, Level.WARNING);
    options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
    File chromedriver = new File(Tools.require("chromedriver"));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(chromedriver).build(), options);
  }

  void resize(int width) {
    this.width = width;
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", HEIGHT, "deviceScaleFactor", 1, "mobile", false));
  }

  void preferColours(String scheme) {
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
  }

  void open(Capture capture, String fragment) throws IOException {
    Path file = OUTPUT.resolve(++pages + ".html");
    capture.writeHtml(file);
    driver.get(file.toUri() + fragment);
  }

  void reload() {
    driver.navigate().refresh();
  }

  /** Returns what was logged since the last call: exceptions, and requests that were refused. */
  List<String> problems() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .filter(message -> !message.contains("willReadFrequently"))
        .toList();
  }

  /** Runs a script once the page has been painted. */
  Object afterPaint(String expression, Object... arguments) {
    return driver.executeScript(
        "await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));"
            + ("return " + expression),
        arguments);
  }

  /** Waits until an expression holds, or fails at Selenium's timeout for scripts. */
  void await(String condition) {
    driver.executeScript("while (!(" + condition + ")) await new Promise(requestAnimationFrame);");
  }

  int number(String expression, Object... arguments) {
    return ((Number) afterPaint(expression, arguments)).intValue();
  }

  /** Returns the text of each element that is not hidden. It travels as numbers, to stay exact. */
  List<String> texts(String selector) {
    List<?> found =
        (List<?>)
            driver.executeScript(
                """
                return [...document.querySelectorAll(arguments[0])]
                  .filter((element) => !element.closest("[hidden]"))
                  .map((element) => element.textContent.split("").map((c) => c.charCodeAt(0)));
                """,
                selector);
    List<String> texts = new ArrayList<>();
    for (Object units : found) {
      StringBuilder text = new StringBuilder();
      ((List<?>) units).forEach(unit -> text.append((char) ((Number) unit).intValue()));
      texts.add(text.toString());
    }
    return texts;
  }

  String text(String selector) {
    return String.join("|", texts(selector));
  }

  void click(String selector) {
    driver.findElement(By.cssSelector(selector)).click();
  }

  void type(String selector, CharSequence... keys) {
    driver.findElement(By.cssSelector(selector)).sendKeys(keys);
  }

  void press(CharSequence key) {
    actions().sendKeys(key).perform();
  }

  /** Scrolls a canvas into view, and returns where on the screen one of its pixels is. */
  Point on(String canvas, int x, int y) {
    List<?> corner =
        (List<?>)
            driver.executeScript(
                """
                const canvas = document.getElementById(arguments[0]);
                canvas.scrollIntoView({ block: "nearest" });
                const { left, top } = canvas.getBoundingClientRect();
                return [Math.round(left), Math.round(top)];
                """,
                canvas);
    return new Point(((Number) corner.get(0)).intValue(), ((Number) corner.get(1)).intValue())
        .moveBy(x, y);
  }

  /** Returns the x, within the timeline, that is a fraction of the way across its time. */
  int timelineX(double fraction) {
    int left = isNarrow() ? 0 : 130;
    int right = ((Number) driver.executeScript("return timeline.clientWidth")).intValue();
    return (int) (left + fraction * (right - left));
  }

  /** Returns the y of the middle of one of the timeline's rows, counted from 0. */
  int timelineY(int row) {
    return isNarrow() ? 49 + 46 * row : 33 + 30 * row;
  }

  Point onTimeline(double fraction, int row) {
    return on("timeline", timelineX(fraction), timelineY(row));
  }

  void hover(Point at) {
    actions().moveToLocation(at.x, at.y).perform();
  }

  void click(Point at) {
    actions().moveToLocation(at.x, at.y).click().perform();
  }

  void drag(Point from, Point to) {
    actions()
        .moveToLocation(from.x, from.y)
        .clickAndHold()
        .moveToLocation(to.x, to.y)
        .release()
        .perform();
  }

  void wheel(Point at, int down) {
    actions().scrollFromOrigin(ScrollOrigin.fromViewport(at.x, at.y), 0, down).perform();
  }

  void wheelWithControl(Point at, int down) {
    actions().keyDown(Keys.CONTROL).perform();
    wheel(at, down);
    actions().keyUp(Keys.CONTROL).perform();
  }

  /** Holds one finger still and moves another. */
  void pinch(Point held, Point from, Point to) {
    driver.perform(List.of(finger("held", held, held), finger("moved", from, to)));
  }

  private static Sequence finger(String name, Point from, Point to) {
    PointerInput finger = new PointerInput(PointerInput.Kind.TOUCH, name);
    PointerInput.Origin screen = PointerInput.Origin.viewport();
    return new Sequence(finger, 0)
        .addAction(finger.createPointerMove(Duration.ZERO, screen, from.x, from.y))
        .addAction(finger.createPointerDown(0))
        .addAction(finger.createPointerMove(Duration.ZERO, screen, to.x, to.y))
        .addAction(finger.createPointerUp(0));
  }

  /** From now on, notes what each canvas paints: its rectangles' number, and its labels. */
  void watchPainting() {
    driver.executeScript(
        """
        window.fills = 0;
        window.labels = [];
        const pen = CanvasRenderingContext2D.prototype;
        const { fillRect, fillText } = pen;
        pen.fillRect = function (...box) { fills++; fillRect.apply(this, box); };
        pen.fillText = function (text, x, y) {
          labels.push({ text, x, canvas: this.canvas.id, right: x + this.measureText(text).width });
          fillText.call(this, text, x, y);
        };
        """);
  }

  List<String> labels(String canvas) {
    Object labels =
        afterPaint("labels.filter((l) => l.canvas === arguments[0]).map((l) => l.text)", canvas);
    return ((List<?>) labels).stream().map(String.class::cast).toList();
  }

  /** Saves the screen, and checks that the page does not reach beyond its sides. */
  void screenshot(String name) throws IOException {
    assertThat(number("document.documentElement.scrollWidth"))
        .as("the page's width")
        .isLessThanOrEqualTo(width);
    Files.write(
        OUTPUT.resolve(name + "-" + width + ".png"), driver.getScreenshotAs(OutputType.BYTES));
  }

  private boolean isNarrow() {
    return width < 600;
  }

  private Actions actions() {
    return new Actions(driver, Duration.ZERO);
  }

  @Override
  public void close() {
    driver.quit();
  }
}
