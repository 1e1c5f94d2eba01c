package io.github.tilepath.examples.sandbox;

import java.util.ArrayList;
import java.util.List;

/** The drawings that undo and redo move between. */
final class History {
  private static final int MAX_DRAWINGS = 200;

  private final List<Drawing> drawings = new ArrayList<>();
  private int index;

  History(Drawing first) {
    drawings.add(first);
  }

  Drawing current() {
    return drawings.get(index);
  }

  void add(Drawing drawing) {

    while (canMove(1)) {
      drawings.remove(drawings.size() - 1);
    }
    if (drawings.size() == MAX_DRAWINGS) {
      drawings.remove(0);
    }
    index = drawings.size();
    drawings.add(drawing);
  }

  /** Takes -1 for back, and 1 for forward. */
  boolean canMove(int direction) {
    return index + direction >= 0 && index + direction < drawings.size();
  }

  void move(int direction) {
    index += canMove(direction) ? direction : 0;
  }
}
