package io.github.tilepath.io;

import io.github.tilepath.internal.store.Terrain;

/** One row of a {@code .scen} file: a query with its published answer. It is immutable. */
public final class Scenario {
  /** The number of fields that end every row: the start's two, the goal's two and the length. */
  static final int QUERY_FIELDS = 5;

  private final int bucket;
  private final String mapName;
  private final int mapWidth;
  private final int mapHeight;
  private final int startX;
  private final int startY;
  private final int goalX;
  private final int goalY;
  private final double length;

  /**
   * Parses a row. The map's name may hold spaces, so the numbers are counted from the row's end.
   */
  Scenario(LineReader lines, String[] fields, boolean hasSize) throws MapFormatException {
    int query = fields.length - QUERY_FIELDS;
    int nameEnd = hasSize ? query - 2 : query;
    if (nameEnd < 2) {
      throw lines.error(
          (hasSize
                  ? "a row has 9 fields (bucket, map, width, height, "
                  : "without 'version 1', a row has 7 fields (bucket, map, ")
              + "start x, start y, goal x, goal y, length) with spaces or tabs between, but this one has "
              + fields.length);
    }
    bucket = lines.integer("the bucket", fields[0], 0, Integer.MAX_VALUE);
    StringBuilder name = new StringBuilder(fields[1]);
    for (int i = 2; i < nameEnd; i++) {
      name.append(' ').append(fields[i]);
    }
    mapName = name.toString();
    mapWidth = hasSize ? lines.integer("the width", fields[nameEnd], 1, Terrain.MAX_SIDE) : 0;
    mapHeight = hasSize ? lines.integer("the height", fields[nameEnd + 1], 1, Terrain.MAX_SIDE) : 0;
    int lastX = (hasSize ? mapWidth : Terrain.MAX_SIDE) - 1;
    int lastY = (hasSize ? mapHeight : Terrain.MAX_SIDE) - 1;
    startX = lines.integer("start x", fields[query], 0, lastX);
    startY = lines.integer("start y", fields[query + 1], 0, lastY);
    goalX = lines.integer("goal x", fields[query + 2], 0, lastX);
    goalY = lines.integer("goal y", fields[query + 3], 0, lastY);
    double published = lines.decimal("the length", fields[query + 4]);
    boolean noPath = published == 0 && (startX != goalX || startY != goalY);
    length = noPath ? Double.POSITIVE_INFINITY : published;
  }

  /** Returns the row's bucket, a number that the file gives to all rows of similar length. */
  public int bucket() {
    return bucket;
  }

  /**
   * Returns the map's name as the row gives it. This is often an outdated file path, so match a
   * scenario file to its map by the names of the two files.
   */
  public String mapName() {
    return mapName;
  }

  /** Returns the width of the map that the row was made for, or 0 if the file does not say. */
  public int mapWidth() {
    return mapWidth;
  }

  /** Returns the height of the map that the row was made for, or 0 if the file does not say. */
  public int mapHeight() {
    return mapHeight;
  }

  /** Returns the start's column. */
  public int startX() {
    return startX;
  }

  /** Returns the start's row. */
  public int startY() {
    return startY;
  }

  /** Returns the goal's column. */
  public int goalX() {
    return goalX;
  }

  /** Returns the goal's row. */
  public int goalY() {
    return goalY;
  }

  /**
   * Returns the published cost under {@code EIGHT_WAY}. The value is rounded, so compare it within
   * {@code 0.006 + 1e-5 * length}. A file marks a query with no path by a length of 0 between two
   * different cells, and the result is then infinite.
   */
  public double length() {
    return length;
  }

  @Override
  public String toString() {
    return String.format(
        "%s (%s, %s) to (%s, %s), length %s", mapName, startX, startY, goalX, goalY, length);
  }
}
