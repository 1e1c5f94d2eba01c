package io.github.tilepath.internal.util;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;

/**
 * A hash map from non-negative ints to ints, with linear probing. It replaces fastutil's maps,
 * which implement {@code java.util.function.Function} and so do not load on Android before API 24,
 * or on RoboVM.
 */
public final class IntTable {
  private static final int FREE = -1;

  private int[] keys = freeSlots(8);
  private int[] values = new int[8];
  private int size;

  private static int[] freeSlots(int count) {
    int[] slots = new int[count];
    Arrays.fill(slots, FREE);
    return slots;
  }

  public int size() {
    return size;
  }

  /** Empties the table but keeps its capacity, so that filling it again allocates nothing. */
  public void clear() {
    if (size > 0) {
      Arrays.fill(keys, FREE);
      size = 0;
    }
  }

  public boolean contains(int key) {
    return keys[slot(key)] != FREE;
  }

  public int get(int key, int ifAbsent) {
    int slot = slot(key);
    return keys[slot] == FREE ? ifAbsent : values[slot];
  }

  public void put(int key, int value) {
    int slot = slot(key);
    values[slot] = value;
    if (keys[slot] == FREE) {
      keys[slot] = key;
      if (++size > keys.length / 2) {
        grow();
      }
    }
  }

  public void remove(int key) {
    int hole = slot(key);
    if (keys[hole] == FREE) {
      return;
    }
    size--;
    int mask = keys.length - 1;
    // Later keys of the same probe sequence move back, or a lookup would stop at the hole.
    for (int slot = (hole + 1) & mask; keys[slot] != FREE; slot = (slot + 1) & mask) {
      if (((slot - HashCommon.mix(keys[slot])) & mask) >= ((slot - hole) & mask)) {
        keys[hole] = keys[slot];
        values[hole] = values[slot];
        hole = slot;
      }
    }
    keys[hole] = FREE;
  }

  private int slot(int key) {
    int mask = keys.length - 1;
    int slot = HashCommon.mix(key) & mask;
    while (keys[slot] != key && keys[slot] != FREE) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    int[] oldKeys = keys;
    int[] oldValues = values;
    keys = freeSlots(2 * oldKeys.length);
    values = new int[keys.length];
    size = 0;
    for (int slot = 0; slot < oldKeys.length; slot++) {
      if (oldKeys[slot] != FREE) {
        put(oldKeys[slot], oldValues[slot]);
      }
    }
  }
}
