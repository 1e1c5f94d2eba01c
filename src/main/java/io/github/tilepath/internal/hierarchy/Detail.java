package io.github.tilepath.internal.hierarchy;

/**
 * How the abstract search crosses a cluster. Each of the first three is slower and more accurate
 * than the one before.
 */
enum Detail {
  /** From entrance to entrance, at the costs that the cluster stores. */
  ENTRANCES,
  /**
   * Along a level 1 cluster's stored paths, with the query's {@code stepCost} sampled on the way.
   */
  SAMPLES,
  /** From cell to cell of a level 1 cluster, under all of the query's rules. */
  CELLS,
  /** Through the children of a level 2 cluster, each of which has its own detail. */
  CHILDREN
}
