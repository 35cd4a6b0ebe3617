package weft.arena.window;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** On macOS, GLFW works only on a process's first thread, where a JVM runs main only if told to. */
public final class FirstThread {
  private static final String RELAUNCHED = "weft.arena.relaunched";

  private FirstThread() {}

  /** {@return whether this JVM must start another to open a window} */
  public static boolean isNeeded() {
    return !Boolean.getBoolean(RELAUNCHED)
        && isNeeded(System.getProperty("os.name"), System.getenv(), ProcessHandle.current().pid());
  }

  static boolean isNeeded(String osName, Map<String, String> environment, long pid) {
    return osName.startsWith("Mac")
        && !environment.containsKey("JAVA_STARTED_ON_FIRST_THREAD_" + pid);
  }

  /**
   * Runs the program again in a JVM like this one, but on its first thread, and waits for it.
   *
   * @param main the class with the main method
   * @param args its arguments
   * @return its exit status
   * @throws IOException if it cannot be started
   * @throws InterruptedException if the wait is interrupted
   */
  public static int relaunch(Class<?> main, List<String> args)
      throws IOException, InterruptedException {
    Process child = new ProcessBuilder(command(main, args)).inheritIO().start();
    Runtime.getRuntime().addShutdownHook(new Thread(child::destroy));
    return child.waitFor();
  }

  static List<String> command(Class<?> main, List<String> args) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-XstartOnFirstThread");
    command.add("--enable-native-access=ALL-UNNAMED");
    command.add("-D" + RELAUNCHED + "=true");
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(args);
    return command;
  }
}
