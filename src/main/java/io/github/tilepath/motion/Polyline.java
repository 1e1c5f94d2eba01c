package io.github.tilepath.motion;

import io.github.tilepath.internal.geometry.Plane;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * A list of cells that grows and shrinks at its end. Coordinates count on past a seam, and each
 * cell has a tag whose meaning is up to the owner.
 */
final class Polyline {
  private static final int FIELDS = 3;

  private int[] values = {};
  private int size;

  void clear() {
    size = 0;
  }

  void add(int x, int y, int tag) {
    values = IntArrays.grow(values, FIELDS * (size + 1));
    values[FIELDS * size] = x;
    values[FIELDS * size + 1] = y;
    values[FIELDS * size + 2] = tag;
    size++;
  }

  void add(Polyline other, int index) {
    add(other.x(index), other.y(index), other.tag(index));
  }

  void removeLast() {
    size--;
  }

  /** The cross product of the vectors from the cell at an index to two other cells. */
  double cross(Plane plane, int index, int oneX, int oneY, int otherX, int otherY) {
    double fromX = plane.centreX(x(index), y(index));
    double fromY = plane.centreY(x(index), y(index));
    return (plane.centreX(oneX, oneY) - fromX) * (plane.centreY(otherX, otherY) - fromY)
        - (plane.centreY(oneX, oneY) - fromY) * (plane.centreX(otherX, otherY) - fromX);
  }

  int size() {
    return size;
  }

  int last() {
    return size - 1;
  }

  int x(int index) {
    return values[FIELDS * index];
  }

  int y(int index) {
    return values[FIELDS * index + 1];
  }

  int tag(int index) {
    return values[FIELDS * index + 2];
  }
}
