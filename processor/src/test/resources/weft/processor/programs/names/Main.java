import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import weft.*;

public class Main {
  public static void run(Scheduler scheduler) {
    List<Object> log = new ArrayList<>();
    try (Frame frame = scheduler.beginFrame()) {
      locals.Locals.push(frame, log);
      shadows.Shadows.push(frame, log);
      odd.Odd.push(frame, log);
    }
    assertEquals("[45, 3, 6, ui, loop, 1, shadows, 2, $, dates, \u0436, 1, 2, 3]", log.toString());
    assertTrue(odd.Graph_Odd.dot().contains("\"\\\"*/ \\\\u000a $L \\\"\\\"\\\" {@code <\u00e9\\\\\""), odd.Graph_Odd.dot());
  }
}
