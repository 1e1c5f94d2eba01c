package io.github.tilepath.io;

import java.io.IOException;

/** Reports that a file is malformed. The message gives the line and the cause. */
public final class MapFormatException extends IOException {
  private static final long serialVersionUID = 1;

  /** The line, counted from 1. */
  private final int line;

  MapFormatException(int line, String cause) {
    super("line " + line + ": " + cause);
    this.line = line;
  }

  /** Returns the line of the error, counted from 1. */
  public int line() {
    return line;
  }
}
