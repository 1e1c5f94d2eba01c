package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import java.util.List;

/**
 * All that a visitor has drawn, as a value: what undo brings back, and a bookmark holds.
 *
 * @param changes how the ground and the barriers differ from the level's, in {@link BoardText}
 * @param drawnOn the shape that the cells had, which decides where barriers were needed
 */
record Drawing(
    Level level, Cell start, Cell goal, List<Link> links, String changes, Neighbors drawnOn) {}
