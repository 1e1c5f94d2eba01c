package io.github.tilepath.examples.sandbox;

/** Formats numbers for the page. {@code String.format} would add much to the download. */
final class Figures {
  private Figures() {}

  static String twoDecimals(double number) {
    long cents = Math.round(number * 100);
    return Double.isFinite(number) ? cents / 100 + "." + cents / 10 % 10 + cents % 10 : "none";
  }

  static String micros(long nanos) {
    long tenths = nanos / 100;
    return tenths / 10 + (tenths < 100 ? "." + tenths % 10 : "") + " µs";
  }
}
