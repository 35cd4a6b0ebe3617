package weft.arena.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** The game in a headless Chromium. It leaves its screenshots in target/screenshots. */
final class GamePage implements AutoCloseable {
  /** Keeps what the game prints, and notes a failure. The backend reports one in a group. */
  private static final String WATCH =
      """
      window.printed = [];
      console.info = (line) => printed.push(line);
      window.onerror = console.groupCollapsed = (message) => (window.failure = message);
      """;

  private final Server server = Server.start(Path.of("target", "webapp"), 0);
  private final ChromeDriver driver;

  GamePage() throws IOException {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .addArguments(
                "--headless",
                "--window-size=960,680",
                "--use-angle=swiftshader",
                "--enable-unsafe-swiftshader",
                "--disable-background-networking",
                "--disable-component-update",
                "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE localhost");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    var service = new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver"));
    driver = new ChromeDriver(service.build(), options);
    driver.manage().timeouts().scriptTimeout(Duration.ofSeconds(100));
    driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", WATCH));
  }

  private static File onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new AssertionError(program + " is not on the PATH"));
  }

  void open(String query) {
    driver.get(server.address() + query);
  }

  /** The title says which state the game is in, and how it runs. */
  void awaitTitle(String part) {
    await("document.title.includes(arguments[0])", part);
  }

  /** Returns the rest of the first line that the game prints with a beginning. */
  String awaitLine(String beginning) {
    Object line = await("printed.find((line) => line.startsWith(arguments[0]))", beginning);
    return line.toString().substring(beginning.length());
  }

  private Object await(String expression, String argument) {
    return driver.executeScript(
        """
        while (!(%1$s)) {
          if (window.failure) throw new Error(failure);
          await new Promise(requestAnimationFrame);
        }
        return %1$s;
        """
            .formatted(expression),
        argument);
  }

  void awaitFrames(int frames) {
    driver.executeScript(
        "for (let i = 0; i < arguments[0]; i++) await new Promise(requestAnimationFrame);", frames);
  }

  void press(CharSequence key) {
    new Actions(driver).sendKeys(key).perform();
  }

  void hold(CharSequence key) {
    new Actions(driver).keyDown(key).perform();
  }

  String text() {
    return String.valueOf(driver.executeScript("return document.body.innerText"));
  }

  BufferedImage screenshot(String name) throws IOException {
    byte[] png = driver.getScreenshotAs(OutputType.BYTES);
    Files.write(Files.createDirectories(Path.of("target", "screenshots")).resolve(name), png);
    return ImageIO.read(new ByteArrayInputStream(png));
  }

  void assertNoErrors() {
    assertThat(driver.executeScript("return window.failure")).isNull();
  }

  @Override
  public void close() {
    driver.quit();
    server.close();
  }
}
