package weft.arena.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Serves a folder to this machine alone. A page that is opened as a file cannot load assets. */
final class Server implements AutoCloseable {
  private final HttpServer server;
  private final Path root;

  private Server(HttpServer server, Path root) {
    this.server = server;
    this.root = root.toAbsolutePath().normalize();
  }

  /** Port 0 stands for any free one. */
  static Server start(Path root, int port) throws IOException {
    var address = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    Server started = new Server(HttpServer.create(address, 0), root);
    started.server.createContext("/", started::answer);
    started.server.start();
    return started;
  }

  String address() {
    return "http://localhost:" + server.getAddress().getPort() + "/";
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String name = exchange.getRequestURI().getPath().substring(1);
      Path file = root.resolve(name.isEmpty() ? "index.html" : name).normalize();
      if (!file.startsWith(root) || !Files.isRegularFile(file)) {
        exchange.sendResponseHeaders(404, -1);
        return;
      }
      String type = Objects.requireNonNullElse(Files.probeContentType(file), "text/plain");
      exchange.getResponseHeaders().set("Content-Type", type);
      exchange.sendResponseHeaders(200, Files.size(file));
      Files.copy(file, exchange.getResponseBody());
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
