package weft.arena.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class BrowserIT {
  private static GamePage page;

  @BeforeAll
  static void startBrowser() throws IOException {
    page = new GamePage();
  }

  @AfterEach
  void nothingWentWrong() {
    page.assertNoErrors();
  }

  @AfterAll
  static void stopBrowser() {
    page.close();
  }

  @Test
  void playsByKeys() throws IOException {
    page.open("?boids=500");
    page.awaitTitle("menu (graph, 1 thread)");

    page.press(Keys.ENTER);
    page.awaitTitle("playing");
    page.hold(Keys.ARROW_UP);
    page.hold(Keys.SPACE);
    page.awaitFrames(30);
    int[] playing = pixels(page.screenshot("playing.png"));
    assertThat(Arrays.stream(playing).distinct().count()).as("colours").isGreaterThan(2_000);
    page.awaitFrames(5);
    assertThat(pixels(page.screenshot("later.png"))).isNotEqualTo(playing);

    page.press("m");
    page.awaitTitle("playing (serial, 1 thread)");
    page.press("4");
    page.press(Keys.TAB);
    page.awaitFrames(5);
    page.press(Keys.ESCAPE);
    page.awaitTitle("paused (serial, 1 thread)");
    page.screenshot("paused.png");
    page.press("q");
    page.awaitTitle("game over");
  }

  @Test
  void serialAndGraphAgreeToTheBit() {
    String graph = checksum("mode=graph");

    assertThat(graph).matches("[0-9a-f]{16}").isEqualTo(checksum("mode=serial"));
  }

  @Test
  void wrongOptionIsExplainedAsText() {
    page.open("?boids=many");
    assertThat(page.text()).contains("boids must be a number from 0 to 50000, but is many.");

    page.open("?speed=2");
    assertThat(page.text()).contains("There is no option speed.");
  }

  private static String checksum(String option) {
    page.open("?autopilot&boids=500&frames=90&" + option);
    return page.awaitLine("checksum: ");
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
