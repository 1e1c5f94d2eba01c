package io.github.tilepath.io;

import io.github.tilepath.Grid;
import io.github.tilepath.internal.store.Terrain;
import java.io.IOException;
import java.util.BitSet;

/** Reads one {@code .map} file. */
final class MapParser {
  private static final String OPEN = ".GSEgse";
  private static final String BLOCKED = "@OTWotw";

  private final LineReader lines;
  private boolean hasType;
  private int width;
  private int height;

  MapParser(LineReader lines) {
    this.lines = lines;
  }

  Grid parse() throws IOException {
    readHeader();
    // The grid is made last, so that a false size in the header cannot allocate a huge grid.
    BitSet blocked = new BitSet();
    for (int y = 0; y < height; y++) {
      readRow(y, blocked);
    }
    if (lines.next() != null) {
      throw lines.error("there are more rows than the height, " + height);
    }
    return Grid.of(width, height, (x, y) -> !blocked.get(y * width + x));
  }

  /** Reads the height, the width and the type, in any order. The type may be left out. */
  private void readHeader() throws IOException {
    String text = lines.require(expected());
    while (!(hasSize() && text.equalsIgnoreCase("map"))) {
      readHeaderLine(text);
      text = lines.require(expected());
    }
  }

  private void readHeaderLine(String text) throws MapFormatException {
    String[] fields = LineReader.fields(text);
    if (!hasType && fields[0].equalsIgnoreCase("type")) {
      if (fields.length != 2 || !fields[1].equalsIgnoreCase("octile")) {
        throw lines.error("expected 'type octile' but found " + LineReader.quote(text));
      }
      hasType = true;
    } else if (fields.length == 2 && height == 0 && fields[0].equalsIgnoreCase("height")) {
      height = lines.integer("the height", fields[1], 1, Terrain.MAX_SIDE);
    } else if (fields.length == 2 && width == 0 && fields[0].equalsIgnoreCase("width")) {
      width = lines.integer("the width", fields[1], 1, Terrain.MAX_SIDE);
    } else {
      throw lines.error("expected " + expected() + " but found " + LineReader.quote(text));
    }
    if ((long) width * height > Terrain.MAX_CELLS) {
      throw lines.error(
          String.format(
              "%s by %s is more than the %s cells that a grid may have",
              width, height, Terrain.MAX_CELLS));
    }
  }

  private boolean hasSize() {
    return width > 0 && height > 0;
  }

  private String expected() {
    if (hasSize()) {
      return "'map'";
    }
    if (!hasType && width == 0 && height == 0) {
      return "'type octile' or 'height' and a number";
    }
    return height == 0 ? "'height' and a number" : "'width' and a number";
  }

  private void readRow(int y, BitSet blocked) throws IOException {
    String row = lines.require("row " + (y + 1) + " of " + height);
    if (row.length() != width) {
      throw lines.error("the row has " + row.length() + " cells but the width is " + width);
    }
    for (int x = 0; x < width; x++) {
      char letter = row.charAt(x);
      if (BLOCKED.indexOf(letter) >= 0) {
        blocked.set(y * width + x);
      } else if (OPEN.indexOf(letter) < 0) {
        throw lines.error(
            String.format(
                "cell (%s, %s) is %s but must be one of . G S E (open) or @ O T W (blocked)",
                x, y, LineReader.quote(String.valueOf(letter))));
      }
    }
  }
}
