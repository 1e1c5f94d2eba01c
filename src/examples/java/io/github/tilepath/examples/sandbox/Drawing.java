package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import java.util.List;

/**
 * An immutable copy of everything that a visitor has drawn. Undo and bookmarks store these.
 *
 * @param changes how the ground and the barriers differ from the level's, in {@link BoardText}
 * @param drawnOn the shape that the cells had, which decides where barriers were needed
 */
record Drawing(
    Level level, Cell start, Cell goal, List<Link> links, String changes, Neighbors drawnOn) {}
