package io.github.tilepath.gdx;

import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapProperties;
import java.util.Iterator;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The custom properties "blocked" and "cost" of a tile, an object or a layer. */
final class CellProperties {
  private static final String BLOCKED = "blocked";
  private static final String COST = "cost";

  /** What a collision shape means when nothing says otherwise. */
  static final CellProperties WALL = new CellProperties(true, null);

  // Each is null where the property is not set.
  private final @Nullable Boolean blocked;
  final @Nullable Double cost;

  private CellProperties(@Nullable Boolean blocked, @Nullable Double cost) {
    this.blocked = blocked;
    this.cost = cost;
  }

  static CellProperties of(MapProperties properties) {
    String blocked = find(properties, BLOCKED);
    String cost = find(properties, COST);
    return new CellProperties(
        blocked == null ? null : parseBlocked(blocked),
        cost == null || cost.isEmpty() ? null : parseNumber(COST, cost, "a number"));
  }

  /** Returns the properties of a layer, with those that it inherits from its groups. */
  static CellProperties of(MapLayer layer) {
    CellProperties own = of(layer.getProperties());
    return layer.getParent() == null ? own : own.inheriting(of(layer.getParent()));
  }

  static boolean isKnownName(String name) {
    return normalize(name).equals(BLOCKED) || normalize(name).equals(COST);
  }

  /** Sets a property, if it is one of the two and is not set already. */
  static void putDefault(MapProperties properties, String name, String value) {
    if (isKnownName(name) && find(properties, normalize(name)) == null) {
      properties.put(name, value);
    }
  }

  CellProperties inheriting(CellProperties parent) {
    return new CellProperties(
        blocked == null ? parent.blocked : blocked, cost == null ? parent.cost : cost);
  }

  CellProperties withoutCost() {
    return new CellProperties(blocked, null);
  }

  boolean isBlocked() {
    return blocked != null && blocked;
  }

  /** Whether these properties make a wall or set a cost. */
  boolean hasEffect() {
    return isBlocked() || cost != null;
  }

  /** Returns the text of a property whose name may be in any letter case. */
  private static @Nullable String find(MapProperties properties, String name) {
    String found = null;
    for (Iterator<String> keys = properties.getKeys(); keys.hasNext(); ) {
      String key = keys.next();
      if (normalize(key).equals(name)) {
        Object value = properties.get(key);
        String text = value == null ? "" : value.toString().trim();
        if (found != null && !found.equals(text)) {
          throw new IllegalArgumentException(
              "\"" + name + "\" is set twice, with different spellings and values");
        }
        found = text;
      }
    }
    return found;
  }

  private static String normalize(String name) {
    return name.trim().toLowerCase(Locale.ROOT);
  }

  /** Many maps mark a wall with a property that has a name but no value. */
  private static boolean parseBlocked(String text) {
    if (text.isEmpty() || text.equalsIgnoreCase("true")) {
      return true;
    }
    return !text.equalsIgnoreCase("false")
        && parseNumber(BLOCKED, text, "true, false, a number or empty") != 0;
  }

  private static double parseNumber(String name, String text, String expected) {
    try {
      return Double.parseDouble(text);
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(
          "\"" + name + "\" is \"" + text + "\" but must be " + expected, e);
    }
  }
}
