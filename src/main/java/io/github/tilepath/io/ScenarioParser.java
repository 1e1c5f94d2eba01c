package io.github.tilepath.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads one {@code .scen} file. Rows of version 1 give the map's size, and those of 0 do not. */
final class ScenarioParser {
  private ScenarioParser() {}

  static List<Scenario> parse(Lines lines) throws IOException {
    String row = lines.require("'version 1' or a row");
    boolean hasSize;
    boolean hasVersion = row.toLowerCase(Locale.ROOT).startsWith("version");
    if (hasVersion) {
      hasSize = row.matches("(?i)version\\s+1(\\.0+)?");
      if (!hasSize && !row.matches("(?i)version\\s+0(\\.0+)?")) {
        throw lines.fault("expected 'version 1' or 'version 0' but found " + Lines.quote(row));
      }
      row = lines.next();
    } else {
      hasSize = spareNumbers(Lines.fields(row)) >= 2;
    }
    List<Scenario> scenarios = new ArrayList<>();
    for (; row != null; row = lines.next()) {
      String[] fields = Lines.fields(row);
      if (!hasVersion && !hasSize && spareNumbers(fields) > 0) {
        throw lines.fault(
            "the row has "
                + fields.length
                + " fields where 7 are expected; if the map's name ends in a number, begin the file with 'version 0'");
      }
      scenarios.add(new Scenario(lines, fields, hasSize));
    }
    return scenarios;
  }

  /** Counts the whole numbers between the map's name and the start. */
  private static int spareNumbers(String[] fields) {
    int last = fields.length - Scenario.QUERY_FIELDS - 1;
    int count = 0;
    while (last - count >= 2 && Lines.isInteger(fields[last - count])) {
      count++;
    }
    return count;
  }
}
