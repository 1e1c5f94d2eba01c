package io.github.tilepath.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads one {@code .scen} file. Rows give the map's size in version 1, but not in version 0. */
final class ScenarioParser {
  private ScenarioParser() {}

  static List<Scenario> parse(LineReader lines) throws IOException {
    String row = lines.require("'version 1' or a row");
    boolean hasSize;
    boolean hasVersion = row.toLowerCase(Locale.ROOT).startsWith("version");
    if (hasVersion) {
      hasSize = row.matches("(?i)version\\s+1(\\.0+)?");
      if (!hasSize && !row.matches("(?i)version\\s+0(\\.0+)?")) {
        throw lines.error("expected 'version 1' or 'version 0' but found " + LineReader.quote(row));
      }
      row = lines.next();
    } else {
      hasSize = numbersBeforeStart(LineReader.fields(row)) >= 2;
    }
    List<Scenario> scenarios = new ArrayList<>();
    for (; row != null; row = lines.next()) {
      String[] fields = LineReader.fields(row);
      if (!hasVersion && !hasSize && numbersBeforeStart(fields) > 0) {
        throw lines.error(
            "the row has "
                + fields.length
                + " fields where 7 are expected; if the map's name ends in a number, begin the file with 'version 0'");
      }
      scenarios.add(new Scenario(lines, fields, hasSize));
    }
    return scenarios;
  }

  /** Counts the whole numbers between the map's name and the start. */
  private static int numbersBeforeStart(String[] fields) {
    int last = fields.length - Scenario.QUERY_FIELDS - 1;
    int count = 0;
    while (last - count >= 2 && LineReader.isInteger(fields[last - count])) {
      count++;
    }
    return count;
  }
}
