package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;

/** A one-way portal, as it was drawn. */
record Link(Cell from, Cell to) {
  static final int COST = 1;
}
