package weft.arena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.linux.X11;
import org.lwjgl.system.linux.XEvent;

/** An X server of the test's own, with a keyboard. */
final class VirtualDisplay implements AutoCloseable {
  private final Process server;
  private final Map<String, String> environment;

  /** The server picks a free display, and prints its number once it is ready. */
  VirtualDisplay(String... options) throws IOException {
    require("Xvfb");
    require("xdotool");
    List<String> command =
        new ArrayList<>(List.of("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"));
    command.addAll(List.of("-screen", "0", "1280x720x24"));
    command.addAll(List.of(options));
    server = new ProcessBuilder(command).redirectError(Redirect.DISCARD).start();
    String number = server.inputReader(UTF_8).readLine();
    assertThat(number).as("the display that Xvfb opened").isNotNull();
    environment = Map.of("DISPLAY", ":" + number);
  }

  private static void require(String tool) {
    boolean found =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, tool)));
    if (Boolean.getBoolean("weft.requireTools")) {
      assertThat(found).as("%s is on the PATH", tool).isTrue();
    }
    assumeTrue(found && System.getProperty("os.name").equals("Linux"), "needs Linux and " + tool);
  }

  Map<String, String> environment() {
    return environment;
  }

  /** Runs xdotool, and returns what it printed. */
  String xdotool(String... args) throws IOException {
    ProcessBuilder builder = new ProcessBuilder("xdotool").redirectError(Redirect.DISCARD);
    builder.command().addAll(List.of(args));
    builder.environment().putAll(environment);
    return new String(builder.start().getInputStream().readAllBytes(), UTF_8).strip();
  }

  /** Sends what a window manager sends for a click on the close button. xdotool cannot. */
  void clickClose(long window) {
    long connection = X11.XOpenDisplay(environment.get("DISPLAY"));
    assertThat(connection).as("the connection to Xvfb").isNotZero();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      XEvent event = XEvent.calloc(stack);
      event
          .xclient()
          .type(X11.ClientMessage)
          .window(window)
          .message_type(atom(connection, stack, "WM_PROTOCOLS"))
          .format(32);
      // Not data_l: LWJGL lays this union out as a struct, so only its first member is in place.
      event.xclient().data_b().putLong(0, atom(connection, stack, "WM_DELETE_WINDOW"));
      X11.XSendEvent(connection, window, false, X11.NoEventMask, event);
    } finally {
      X11.XCloseDisplay(connection);
    }
  }

  private static long atom(long connection, MemoryStack stack, String name) {
    long internAtom = X11.getLibrary().getFunctionAddress("XInternAtom");
    return JNI.invokePPP(connection, MemoryUtil.memAddress(stack.ASCII(name)), 0, internAtom);
  }

  @Override
  public void close() {
    server.destroy();
    server.onExit().join();
  }
}
