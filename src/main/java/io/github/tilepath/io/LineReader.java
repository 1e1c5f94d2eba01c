package io.github.tilepath.io;

import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a file's lines, trimmed and without the blank ones, and counts them for error messages. */
final class LineReader {
  /** Twice the widest row. The limit keeps a file with no line ends from filling the memory. */
  private static final int MAX_LENGTH = 2 * Terrain.MAX_SIDE;

  private static final String NOT_TEXT =
      "the file is not UTF-8 text: it has zero bytes, as UTF-16 does. Save it as UTF-8";

  private static final int MAX_QUOTED = 40;
  private static final Pattern SPACE = Pattern.compile("\\s+");
  private static final Pattern INTEGER = Pattern.compile("\\+?\\d{1,18}");
  private static final Pattern DECIMAL =
      Pattern.compile("\\+?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

  private final Reader reader;
  private final StringBuilder line = new StringBuilder();
  private int number;
  private boolean afterReturn;

  LineReader(Reader reader) {
    this.reader = new BufferedReader(Checks.notNull("reader", reader));
  }

  /** Returns the next line, or null at the end of the file. */
  @Nullable String next() throws IOException {
    for (boolean more = true; more; ) {
      more = readLine();
      String text = line.toString().trim();
      if (!text.isEmpty()) {
        return text;
      }
    }
    return null;
  }

  /** Reads one line into the buffer. Returns false if the end of the file ended the line. */
  private boolean readLine() throws IOException {
    number++;
    line.setLength(0);
    int letter = reader.read();
    if ((afterReturn && letter == '\n') || (number == 1 && letter == '\uFEFF')) {
      letter = reader.read();
    }
    for (; letter >= 0 && letter != '\n' && letter != '\r'; letter = reader.read()) {
      if (line.length() == MAX_LENGTH) {
        throw error("the line is longer than " + MAX_LENGTH + " characters");
      }
      line.append((char) letter);
    }
    afterReturn = letter == '\r';
    return letter >= 0;
  }

  /** Returns the next line, or throws an error that says what was expected there. */
  String require(String expected) throws IOException {
    String text = next();
    if (text == null) {
      throw error("the file ends where " + expected + " should be");
    }
    return text;
  }

  static String[] fields(String text) {
    return SPACE.split(text, -1);
  }

  static boolean isInteger(String text) {
    return INTEGER.matcher(text).matches();
  }

  int integer(String name, String text, int min, int max) throws MapFormatException {
    long value = isInteger(text) ? Long.parseLong(text) : -1;
    if (value < min || value > max) {
      throw error(
          name + " is " + quote(text) + " but must be a whole number from " + min + " to " + max);
    }
    return (int) value;
  }

  double decimal(String name, String text) throws MapFormatException {
    double value = DECIMAL.matcher(text).matches() ? Double.parseDouble(text) : -1;
    if (value < 0 || Double.isInfinite(value)) {
      throw error(name + " is " + quote(text) + " but must be a number of 0 or more, such as 12.5");
    }
    return value;
  }

  /**
   * Returns an error for the current line. Zero bytes in the first line show a wrong encoding,
   * which is then reported as the real cause.
   */
  MapFormatException error(String cause) {
    return new MapFormatException(
        number, number == 1 && line.indexOf("\0") >= 0 ? NOT_TEXT : cause);
  }

  /** Returns a short, printable form of some text from the file. */
  static String quote(String text) {
    StringBuilder quoted = new StringBuilder("'");
    for (int i = 0; i < Math.min(text.length(), MAX_QUOTED); i++) {
      char letter = text.charAt(i);
      quoted.append(
          letter >= ' ' && letter <= '~'
              ? String.valueOf(letter)
              : String.format("\\u%04x", (int) letter));
    }
    return quoted.append(text.length() > MAX_QUOTED ? "...'" : "'").toString();
  }
}
