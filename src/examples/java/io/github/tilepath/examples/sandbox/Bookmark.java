package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads and writes the text after the {@code #} of the page's address. The text consists of {@code
 * name=value} pairs joined by {@code &}, and ends with a checksum that reveals a cut or a change.
 * People keep and share bookmarks, so every later version must read them.
 */
final class Bookmark {
  /** No drawing needs this many characters. */
  static final int MAX_LENGTH = 100_000;

  private static final String VERSION = "v=1&";
  private static final String SUM = "&sum=";

  private Bookmark() {}

  static String write(Drawing drawing, Settings settings) {
    List<Cell> cells = new ArrayList<>(List.of(drawing.start(), drawing.goal()));
    drawing.links().forEach(link -> cells.addAll(List.of(link.from(), link.to())));
    List<String> places = cells.stream().map(cell -> cell.x() + "." + cell.y()).toList();
    StringBuilder text = new StringBuilder(VERSION + "map=" + drawing.level());
    settings.values.forEach((name, value) -> text.append("&" + name + "=" + value));
    return withChecksum(
        text + "&places=" + String.join("-", places) + "&cells=" + drawing.changes());
  }

  static String withChecksum(String pairs) {
    return pairs + SUM + Integer.toHexString(pairs.hashCode());
  }

  /** A bad text causes an {@link IllegalArgumentException} with a message for the visitor. */
  static Setup read(String text) {
    if (text.length() > MAX_LENGTH) {
      throw new IllegalArgumentException("This link is too long to be one of the playground's.");
    }
    int end = text.lastIndexOf(SUM);
    if (end < 0 || !withChecksum(text.substring(0, end)).equals(text)) {
      throw new IllegalArgumentException("This link is damaged, or was cut short.");
    }
    if (!text.startsWith(VERSION)) {
      throw new IllegalArgumentException("This link is from a newer playground.");
    }
    try {
      return parse(text.substring(0, end));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("This link is damaged.", e);
    }
  }

  private static Setup parse(String text) {
    Map<String, String> pairs = new LinkedHashMap<>();
    for (String pair : text.split("&", -1)) {
      String[] nameAndValue = halves(pair, '=');
      pairs.put(nameAndValue[0], nameAndValue[1]);
    }
    Settings settings = new Settings();
    // A setting that was added after the bookmark was made keeps its default value.
    Settings.CHOICES.forEach(
        (name, choices) -> settings.set(name, pairs.getOrDefault(name, choices.get(0))));
    Setup setup = new Setup(Level.valueOf(pairs.getOrDefault("map", "")), settings);
    List<Cell> places = new ArrayList<>();
    for (String place : pairs.getOrDefault("places", "").split("-", -1)) {
      String[] numbers = halves(place, '.');
      Cell cell = new Cell(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
      if (!setup.board.grid.contains(cell.x(), cell.y())) {
        throw new IllegalArgumentException(cell + " is off the map");
      }
      places.add(cell);
    }
    if (places.size() % 2 != 0 || places.size() > 2 + 2 * Board.MAX_LINKS) {
      throw new IllegalArgumentException("there are " + places.size() + " places");
    }
    List<Link> links = new ArrayList<>();
    for (int i = 2; i < places.size(); i += 2) {
      links.add(new Link(places.get(i), places.get(i + 1)));
    }
    String changes = pairs.getOrDefault("cells", "");
    setup.restore(
        new Drawing(
            setup.level, places.get(0), places.get(1), links, changes, settings.neighbors()));
    return setup;
  }

  private static String[] halves(String text, char separator) {
    int at = text.indexOf(separator);
    if (at < 0) {
      throw new IllegalArgumentException("a '" + separator + "' is missing");
    }
    return new String[] {text.substring(0, at), text.substring(at + 1)};
  }
}
