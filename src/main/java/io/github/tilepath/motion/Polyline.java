package io.github.tilepath.motion;

import it.unimi.dsi.fastutil.ints.IntArrays;

/** A stack of cells whose coordinates run on past seams, each with a number that its owner sets. */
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
