package weft.docs.readme;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import weft.Frame;
import weft.Scheduler;

class ReadmeTest {
  private static void play() {
    float[] x = {-20, -5, 5};
    try (Scheduler scheduler = Scheduler.create();
        Frame frame = scheduler.beginFrame()) {
      Graph_World.push(frame, x, 1f);
    } // Closing the frame helps to run it. This prints "Drawing [1, 2]".
  }

  @Test
  void theFirstExamplePrintsWhatItSays() {
    var printed = new ByteArrayOutputStream();
    PrintStream out = System.out;
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      play();
    } finally {
      System.setOut(out);
    }
    assertThat(printed.toString(UTF_8).strip()).isEqualTo("Drawing [1, 2]");
  }
}
