package io.github.tilepath.examples.sandbox;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The values of the page's controls, by the controls' names. */
final class Settings {
  /** The allowed values of each setting. The first value is the default. */
  static final Map<String, List<String>> CHOICES = new LinkedHashMap<>();

  static {
    List<String> offOrOn = List.of("false", "true");
    CHOICES.put("show", names(Show.values()));
    CHOICES.put("tool", names(Tool.values()));
    CHOICES.put("solver", names(Solver.values()));
    CHOICES.put("neighbors", names(Neighbors.values()));
    CHOICES.put("size", List.of("1", "2", "3"));
    CHOICES.put("wrap", offOrOn);
    CHOICES.put("straight", offOrOn);
    CHOICES.put("shoot", offOrOn);
  }

  enum Show {
    PATH,
    FIELD,
    CROWD,
    CHASE
  }

  enum Tool {
    WALL,
    THIN_WALL,
    FENCE,
    MUD,
    ROAD,
    LINK,
    ERASE
  }

  final Map<String, String> values = new LinkedHashMap<>();

  Settings() {
    CHOICES.forEach((name, choices) -> values.put(name, choices.get(0)));
  }

  private static List<String> names(Enum<?>[] constants) {
    return Arrays.stream(constants).map(Enum::name).toList();
  }

  void set(String name, String value) {
    if (!CHOICES.getOrDefault(name, List.of()).contains(value)) {
      throw new IllegalArgumentException("no setting '" + name + "' can be '" + value + "'");
    }
    values.put(name, value);
  }

  private String get(String name) {
    return Objects.requireNonNull(values.get(name));
  }

  Show show() {
    return Show.valueOf(get("show"));
  }

  Tool tool() {
    return Tool.valueOf(get("tool"));
  }

  Solver solver() {
    return Solver.valueOf(get("solver"));
  }

  Neighbors neighbors() {
    return Neighbors.valueOf(get("neighbors"));
  }

  int unitSize() {
    return Integer.parseInt(get("size"));
  }

  boolean wraps() {
    return get("wrap").equals("true");
  }

  boolean isStraight() {
    return get("straight").equals("true");
  }

  /** Returns whether the unit may stop as soon as it has the goal in range and in sight. */
  boolean shoots() {
    return get("shoot").equals("true");
  }
}
