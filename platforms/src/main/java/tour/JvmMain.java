package tour;

import java.io.IOException;
import java.nio.file.Paths;

/** The tour on a JVM. It leaves a report in the working folder. */
public final class JvmMain {
  private JvmMain() {}

  public static void main(String[] args) throws IOException {
    Tour.run().capture().writeHtml(Paths.get("report.html"));
    OnThreads.fiber();
    OnThreads.dedicatedQueue();
  }
}
