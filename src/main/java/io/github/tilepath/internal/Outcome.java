package io.github.tilepath.internal;

/** How a search stands. Each has a public status of the same name. */
public enum Outcome {
  FOUND,
  UNREACHABLE,
  LIMIT_REACHED,
  IN_PROGRESS
}
