package weft.profile;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;

/** One tab of a headless Chromium, driven over the DevTools protocol, which needs no driver. */
final class Browser implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The page's uncaught exceptions, console errors and requests for anything but itself. */
  final List<String> problems = new ArrayList<>();

  private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
  private final Process process;
  private WebSocket socket;
  private String session;
  private int calls;

  Browser(Path profile) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Tools.require("chromium", "chromium-browser", "google-chrome"),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile,
                "about:blank"));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    process = new ProcessBuilder(command).redirectErrorStream(true).start();
  }

  void connect() throws Exception {
    BufferedReader log = process.inputReader();
    String line;
    do {
      line = log.readLine();
      assertThat(line).as("Chromium's DevTools address").isNotNull();
    } while (!line.startsWith("DevTools listening on "));
    Thread reader = new Thread(() -> log.lines().forEach(ignored -> {}));
    reader.setDaemon(true);
    reader.setUncaughtExceptionHandler((thread, closed) -> {});
    reader.start();
    URI address = URI.create(line.substring(line.indexOf("ws://")));
    socket =
        HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(address, new Inbox()).get();
    JsonNode tab = call("Target.createTarget", Map.of("url", "about:blank")).get("targetId");
    session =
        call("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
            .get("sessionId")
            .asText();
    for (String domain : List.of("Page", "Runtime", "Log", "Network")) {
      call(domain + ".enable", Map.of());
    }
    call(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 1280, "height", 900, "deviceScaleFactor", 1, "mobile", false));
  }

  void open(String address) throws Exception {
    call("Page.navigate", Map.of("url", address));
    next(message -> message.path("method").asText().equals("Page.loadEventFired"));
    settle();
  }

  /** Waits until what was asked for has been painted. */
  void settle() throws Exception {
    evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
  }

  JsonNode evaluate(String script) throws Exception {
    JsonNode reply =
        call(
            "Runtime.evaluate",
            Map.of("expression", script, "awaitPromise", true, "returnByValue", true));
    assertThat(reply.get("exceptionDetails")).as(script).isNull();
    return reply.at("/result/value");
  }

  List<String> texts(String selector) throws Exception {
    return evaluate("[...document.querySelectorAll(`" + selector + "`)].map(e => e.textContent)")
        .valueStream()
        .map(JsonNode::asText)
        .toList();
  }

  /** Returns an element's left, top, width and height. */
  JsonNode box(String selector) throws Exception {
    return evaluate("document.querySelector(`" + selector + "`).getBoundingClientRect().toJSON()");
  }

  void click(String selector) throws Exception {
    evaluate("document.querySelector(`" + selector + "`).scrollIntoView({block: 'nearest'})");
    JsonNode box = box(selector);
    click(box.get("left").asDouble() + 4, box.get("top").asDouble() + 8);
  }

  void click(double x, double y) throws Exception {
    drag(x, y, x);
  }

  void drag(double x, double y, double toX) throws Exception {
    mouse("mousePressed", x, y, 1);
    mouse("mouseMoved", toX, y, 1);
    mouse("mouseReleased", toX, y, 0);
    settle();
  }

  void wheel(double x, double y, double delta) throws Exception {
    call(
        "Input.dispatchMouseEvent",
        Map.of("type", "mouseWheel", "x", x, "y", y, "deltaX", 0, "deltaY", delta));
    settle();
  }

  void type(String text) throws Exception {
    call("Input.insertText", Map.of("text", text));
    settle();
  }

  void press(String key) throws Exception {
    call("Input.dispatchKeyEvent", Map.of("type", "keyDown", "key", key));
    settle();
  }

  void preferColours(String scheme) throws Exception {
    Map<String, String> feature = Map.of("name", "prefers-color-scheme", "value", scheme);
    call("Emulation.setEmulatedMedia", Map.of("features", List.of(feature)));
    settle();
  }

  void screenshot(Path file) throws Exception {
    Files.createDirectories(file.getParent());
    String png = call("Page.captureScreenshot", Map.of()).get("data").asText();
    Files.write(file, Base64.getDecoder().decode(png));
  }

  @Override
  public void close() {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly().onExit().join();
    children.forEach(ProcessHandle::destroyForcibly);
  }

  private void mouse(String type, double x, double y, int buttons) throws Exception {
    call(
        "Input.dispatchMouseEvent",
        Map.of(
            "type", type, "x", x, "y", y, "button", "left", "buttons", buttons, "clickCount", 1));
  }

  private JsonNode call(String method, Map<String, ?> parameters) throws Exception {
    int id = ++calls;
    var request = JSON.createObjectNode().put("id", id).put("method", method);
    request.putPOJO("params", parameters);
    if (session != null) {
      request.put("sessionId", session);
    }
    socket.sendText(JSON.writeValueAsString(request), true).get();
    JsonNode reply = next(message -> message.path("id").asInt() == id);
    assertThat(reply.get("error")).as(method).isNull();
    return reply.get("result");
  }

  private JsonNode next(Predicate<JsonNode> wanted) throws Exception {
    while (true) {
      String text = messages.poll(90, SECONDS);
      assertThat(text).as("Chromium's answer").isNotNull();
      JsonNode message = JSON.readTree(text);
      String url = message.at("/params/request/url").asText("file:");
      if (message.path("method").asText().equals("Runtime.exceptionThrown")
          || message.at("/params/entry/level").asText().equals("error")
          || !url.startsWith("file:")) {
        problems.add(text);
      }
      if (wanted.test(message)) {
        return message;
      }
    }
  }

  private final class Inbox implements WebSocket.Listener {
    private final StringBuilder message = new StringBuilder();

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
      message.append(part);
      if (last) {
        messages.add(message.toString());
        message.setLength(0);
      }
      from.request(1);
      return null;
    }
  }
}
