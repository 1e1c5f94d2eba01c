package io.github.tilepath.internal.hierarchy;

/**
 * The numbering of doors. Each tile numbers those of its north and west lines, and its ends of
 * links. A node is a cluster, a <em>rank</em> along a line, and a line of that cluster, in an order
 * that puts the doors of the cluster's border side by side in memory.
 */
final class Nodes {
  /** The most doors of a line: every other cell is one. */
  private static final int LINE_RANKS = 9;

  private static final int RANKS = 16;
  private static final int LINE_BITS = 5;
  private static final int WEST = 4;

  /** Not a power of two, or all clusters would compete for the same cache sets. */
  static final int PER_CLUSTER = (RANKS << LINE_BITS) + 24;

  /** They take the ranks that both lines of a tile have left. */
  static final int MOST_LINK_ENDS = 2 * (RANKS - LINE_RANKS);

  private Nodes() {}

  /** The tile is given by its column and row within the cluster. */
  static int of(int cluster, int column, int row, boolean west, int rank) {
    return cluster * PER_CLUSTER
        + (rank << LINE_BITS | (west ? column << 3 | WEST | row : row << 3 | column));
  }

  static int ofLinkEnd(int cluster, int column, int row, int index) {
    return of(cluster, column, row, index % 2 == 1, LINE_RANKS + index / 2);
  }

  static int cluster(int node) {
    return node / PER_CLUSTER;
  }

  static int rank(int node) {
    return node % PER_CLUSTER >> LINE_BITS;
  }

  static boolean isWest(int node) {
    return (node & WEST) != 0;
  }

  /** 1 on a west line, else 0. Which it is cannot be predicted, so a search must not branch. */
  static int west(int node) {
    return (node & WEST) / WEST;
  }

  /** For a node of a cluster's border, its line: first those from west to east, then the others. */
  static int borderLine(int node) {
    return node & (2 * WEST - 1);
  }

  static int column(int node) {
    return node % PER_CLUSTER >> (3 * west(node)) & 3;
  }

  static int row(int node) {
    return node % PER_CLUSTER >> (3 * (1 - west(node))) & 3;
  }

  static boolean isLinkEnd(int node) {
    return rank(node) >= LINE_RANKS;
  }

  static int linkEndIndex(int node) {
    return 2 * (rank(node) - LINE_RANKS) + (isWest(node) ? 1 : 0);
  }
}
