package io.github.tilepath.internal.util;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Gives compact numbers to those of many items that are used, so that arrays for them can stay
 * small. Items are numbered a page at a time, which keeps neighbours together in memory.
 */
public final class PagedNumbering {
  private static final int PAGE_BITS = 4;
  private static final int IN_PAGE = (1 << PAGE_BITS) - 1;

  /** For each page of items, its place among the pages in use, or 0. */
  private final int[] places;

  /** The pages in use. The first place holds none, and is where all other items are found. */
  private final IntArrayList pages = new IntArrayList(new int[1]);

  public PagedNumbering(int items) {
    places = new int[(items >> PAGE_BITS) + 1];
  }

  /** Takes all numbers back, in time for those that were given. */
  public void clear() {
    while (pages.size() > 1) {
      places[pages.popInt()] = 0;
    }
  }

  /** Returns an item's number, and gives it one if it has none. */
  public int add(int item) {
    if (places[item >> PAGE_BITS] == 0) {
      places[item >> PAGE_BITS] = pages.size();
      pages.add(item >> PAGE_BITS);
    }
    return find(item);
  }

  /** Returns an item's number, or if it has none, a number that {@link #add} never gives. */
  public int find(int item) {
    return places[item >> PAGE_BITS] << PAGE_BITS | (item & IN_PAGE);
  }

  /** Whether {@link #find} has returned a number for an item that has none. */
  public static boolean isMissing(int number) {
    return number <= IN_PAGE;
  }

  public int item(int number) {
    return pages.getInt(number >> PAGE_BITS) << PAGE_BITS | (number & IN_PAGE);
  }

  /** All numbers so far are below this. */
  public int limit() {
    return pages.size() << PAGE_BITS;
  }
}
