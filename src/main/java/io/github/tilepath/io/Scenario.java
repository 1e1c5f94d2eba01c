package io.github.tilepath.io;

import io.github.tilepath.internal.map.Terrain;

/** One row of a {@code .scen} file: a query with its published answer. Immutable. */
public final class Scenario {
  private final int bucket;
  private final String mapName;
  private final int mapWidth;
  private final int mapHeight;
  private final int startX;
  private final int startY;
  private final int goalX;
  private final int goalY;
  private final double length;

  /** Reads the current line, whose name may hold spaces: the numbers count from its end. */
  Scenario(Lines lines, String[] fields) throws MapFormatException {
    int numbers = fields.length - 7;
    if (numbers < 2) {
      throw lines.fault(
          "a row has 9 fields (bucket, map, width, height, start x, start y, goal x, goal y, length), but this one has "
              + fields.length);
    }
    bucket = lines.integer("the bucket", fields[0], 0, Integer.MAX_VALUE);
    StringBuilder name = new StringBuilder(fields[1]);
    for (int i = 2; i < numbers; i++) {
      name.append(' ').append(fields[i]);
    }
    mapName = name.toString();
    mapWidth = lines.integer("the width", fields[numbers], 1, Terrain.MAX_SIDE);
    mapHeight = lines.integer("the height", fields[numbers + 1], 1, Terrain.MAX_SIDE);
    startX = lines.integer("start x", fields[numbers + 2], 0, mapWidth - 1);
    startY = lines.integer("start y", fields[numbers + 3], 0, mapHeight - 1);
    goalX = lines.integer("goal x", fields[numbers + 4], 0, mapWidth - 1);
    goalY = lines.integer("goal y", fields[numbers + 5], 0, mapHeight - 1);
    double published = lines.decimal("the length", fields[numbers + 6]);
    boolean noPath = published == 0 && (startX != goalX || startY != goalY);
    length = noPath ? Double.POSITIVE_INFINITY : published;
  }

  /** Returns the file's group for rows of similar length. */
  public int bucket() {
    return bucket;
  }

  /** Returns the map's name. It is often a stale path, so pair files by their own names. */
  public String mapName() {
    return mapName;
  }

  /** Returns the width of the map that the row was made for. */
  public int mapWidth() {
    return mapWidth;
  }

  /** Returns the height of the map that the row was made for. */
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
   * Returns the published cost under {@code EIGHT_WAY}, which is rounded: compare within {@code
   * 0.006 + 1e-5 * length}. It is infinite where the file says that there is no path, by a length
   * of 0 between two different cells.
   */
  public double length() {
    return length;
  }

  @Override
  public String toString() {
    return mapName
        + " ("
        + startX
        + ", "
        + startY
        + ") to ("
        + goalX
        + ", "
        + goalY
        + "), length "
        + length;
  }
}
