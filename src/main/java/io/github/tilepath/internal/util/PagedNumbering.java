package io.github.tilepath.internal.util;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Maps the few items in use, out of very many, to small consecutive numbers, so that arrays indexed
 * by those numbers can stay small. Items are numbered a page at a time, which keeps neighbours
 * together in memory.
 */
public final class PagedNumbering {
  private static final int PAGE_BITS = 4;
  private static final int IN_PAGE = (1 << PAGE_BITS) - 1;

  /** For each page of items, its index among the pages in use, or 0 if it is not in use. */
  private final int[] places;

  /** The pages in use. Index 0 is a dummy page, to which all unnumbered items map. */
  private final IntArrayList pages = new IntArrayList(new int[1]);

  public PagedNumbering(int items) {
    places = new int[(items >> PAGE_BITS) + 1];
  }

  /** Forgets all numbers. The time taken depends only on how many were given out. */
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

  /** Returns an item's number. For an item that has none, the result {@link #isMissing}. */
  public int find(int item) {
    return places[item >> PAGE_BITS] << PAGE_BITS | (item & IN_PAGE);
  }

  /** Whether a result of {@link #find} means that the item has no number. */
  public static boolean isMissing(int number) {
    return number <= IN_PAGE;
  }

  public int item(int number) {
    return pages.getInt(number >> PAGE_BITS) << PAGE_BITS | (number & IN_PAGE);
  }

  /** An upper bound, exclusive, on the numbers given out so far. */
  public int limit() {
    return pages.size() << PAGE_BITS;
  }
}
