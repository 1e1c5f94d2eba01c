package io.github.tilepath.playground;

import io.github.tilepath.examples.sandbox.Level;
import io.github.tilepath.examples.sandbox.Sandbox;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** What page.js can call: the {@link Sandbox}, as the exports of a WebAssembly module. */
public final class Playground {
  private static Sandbox sandbox = new Sandbox(Level.WIDE);

  private Playground() {}

  @JSExport
  public static void open(String level) {
    sandbox = new Sandbox(Level.valueOf(level));
  }

  @JSExport
  public static void set(String name, String value) {
    sandbox.set(name, value);
  }

  @JSExport
  public static void clear() {
    sandbox.clear();
  }

  @JSExport
  public static double width() {
    return sandbox.board().size().x();
  }

  @JSExport
  public static double height() {
    return sandbox.board().size().y();
  }

  @JSExport
  public static boolean isOnMarker(double x, double y) {
    return sandbox.isOnMarker(x, y);
  }

  @JSExport
  public static void press(double x, double y) {
    sandbox.press(x, y);
  }

  @JSExport
  public static void dragTo(double x, double y) {
    sandbox.dragTo(x, y);
  }

  @JSExport
  public static void release() {
    sandbox.release();
  }

  @JSExport
  public static boolean update(double seconds) {
    return sandbox.update(seconds);
  }

  @JSExport
  public static void paint(CanvasRenderingContext2D canvas) {
    sandbox.paint(new CanvasPen(canvas));
  }

  /** Returns names and values in turn. */
  @JSExport
  public static String[] figures() {
    List<String> texts = new ArrayList<>();
    sandbox.figures().forEach((name, value) -> texts.addAll(List.of(name, value)));
    return texts.toArray(new String[0]);
  }

  @JSExport
  public static String java() {
    return sandbox.java();
  }
}
