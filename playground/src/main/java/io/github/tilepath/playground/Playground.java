package io.github.tilepath.playground;

import io.github.tilepath.examples.sandbox.Cursor;
import io.github.tilepath.examples.sandbox.Level;
import io.github.tilepath.examples.sandbox.Pen;
import io.github.tilepath.examples.sandbox.Point;
import io.github.tilepath.examples.sandbox.Sandbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSExport;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Exports the {@link Sandbox} from a WebAssembly module, so that page.js can call it. */
public final class Playground {
  private static Sandbox sandbox;
  private static Cursor cursor;

  private Playground() {}

  @JSExport
  public static void start(String level) {
    sandbox = new Sandbox(Level.valueOf(level));
    cursor = new Cursor(sandbox);
  }

  @JSExport
  public static String[] settings() {
    return flatten(sandbox.settings());
  }

  @JSExport
  public static void set(String name, String value) {
    sandbox.set(name, value);
  }

  @JSExport
  public static String bookmark() {
    return sandbox.bookmark();
  }

  @JSExport
  public static String openBookmark(String text) {
    return sandbox.openBookmark(text);
  }

  @JSExport
  public static void clear() {
    sandbox.clear();
  }

  @JSExport
  public static boolean canUndo() {
    return sandbox.canUndo();
  }

  @JSExport
  public static boolean canRedo() {
    return sandbox.canRedo();
  }

  @JSExport
  public static void undo() {
    sandbox.undo();
  }

  @JSExport
  public static void redo() {
    sandbox.redo();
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
    return sandbox.isOnMarker(new Point(x, y), false);
  }

  @JSExport
  public static void press(double x, double y, boolean isFinger) {
    sandbox.press(new Point(x, y), isFinger);
  }

  @JSExport
  public static boolean moveTo(double x, double y) {
    return sandbox.moveTo(new Point(x, y));
  }

  @JSExport
  public static void release() {
    sandbox.release();
  }

  @JSExport
  public static void cancel() {
    sandbox.cancel();
  }

  @JSExport
  public static void leave() {
    sandbox.leave();
  }

  @JSExport
  public static boolean keyDown(String key, boolean shift) {
    return cursor.keyDown(key, shift);
  }

  @JSExport
  public static void keyUp(String key) {
    cursor.keyUp(key);
  }

  @JSExport
  public static String cursor() {
    return cursor.describe();
  }

  @JSExport
  public static boolean update(double seconds) {
    return sandbox.update(seconds);
  }

  @JSExport
  public static void paintMap(CanvasRenderingContext2D canvas) {
    sandbox.paintMap(new CanvasPen(canvas));
  }

  @JSExport
  public static void paintUnits(CanvasRenderingContext2D canvas, boolean withCursor) {
    Pen pen = new CanvasPen(canvas);
    sandbox.paintUnits(pen);
    if (withCursor) {
      cursor.paint(pen);
    }
  }

  @JSExport
  public static String[] figures() {
    return flatten(sandbox.figures());
  }

  @JSExport
  public static String note() {
    return sandbox.note();
  }

  @JSExport
  public static String java() {
    return sandbox.java();
  }

  /** Returns an array in which each name is followed by its value. */
  private static String[] flatten(Map<String, String> values) {
    List<String> texts = new ArrayList<>();
    values.forEach((name, value) -> texts.addAll(List.of(name, value)));
    return texts.toArray(new String[0]);
  }
}
