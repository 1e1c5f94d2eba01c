package io.github.tilepath.playground;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Serves a folder on localhost, because browsers do not load WebAssembly from a file. */
public final class Server {
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "css", "text/css",
          "js", "text/javascript",
          "wasm", "application/wasm");

  private Server() {}

  /** Takes the folder and the port. */
  public static void main(String[] args) throws IOException {
    try {
      HttpServer server = start(Path.of(args[0]), Integer.parseInt(args[1]));
      System.out.println("The playground is at " + address(server) + " (Ctrl+C ends it)");
    } catch (BindException | IllegalArgumentException e) {
      System.err.println(
          "Cannot use port " + args[1] + " (" + e.getMessage() + "). Try -Dport=0 for a free one.");
      System.exit(2);
    }
  }

  static HttpServer start(Path folder, int port) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    server.createContext("/", exchange -> answer(exchange, folder));
    server.start();
    return server;
  }

  static String address(HttpServer server) {
    return "http://localhost:" + server.getAddress().getPort() + "/";
  }

  private static void answer(HttpExchange exchange, Path folder) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath();
      String name = path.equals("/") ? "index.html" : path.substring(1);
      String type = TYPES.get(name.substring(name.lastIndexOf('.') + 1));
      if (type == null || !name.matches("[\\w.-]+") || !Files.isRegularFile(folder.resolve(name))) {
        exchange.sendResponseHeaders(404, -1);
        return;
      }
      exchange.getResponseHeaders().set("Content-Type", type);
      exchange.sendResponseHeaders(200, 0);
      Files.copy(folder.resolve(name), exchange.getResponseBody());
    }
  }
}
