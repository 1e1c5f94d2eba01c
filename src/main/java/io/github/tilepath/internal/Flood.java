package io.github.tilepath.internal;

/** A search with no heuristic, for costs to or from every cell in reach. */
public final class Flood {
  private final Terrain terrain;
  private final Request request = Bridge.newRequest();
  private final GridExpander gridExpander;
  private final UnitExpander unitExpander;
  private final BucketOpenList buckets = new BucketOpenList();
  private final Search search;

  public Flood(Terrain terrain, MoveRule rule, Travel travel) {
    this.terrain = terrain;
    gridExpander = new GridExpander(terrain, rule, travel);
    unitExpander = new UnitExpander(terrain, rule, travel, request.unit);
    search = new Search(terrain, gridExpander);
  }

  /** Holds the unit's rules and the cost limit that the next flood follows. */
  public Request request() {
    return request;
  }

  /** Holds the last flood's result. */
  public Search search() {
    return search;
  }

  /** Returns the search, ready for its seeds. It will expand cells in order of cost. */
  public Search resetInOrder() {
    search.reset(request.unit.isPlain() ? gridExpander : unitExpander, Estimator.NONE);
    search.limitCost(request.costLimit, false);
    return search;
  }

  /** As {@link #resetInOrder}, but faster, as cells of nearly equal cost come in any order. */
  public Search reset() {
    resetInOrder();
    if (!request.unit.hasStepCosts()
        && buckets.reset(
            (long) Costs.STRAIGHT * terrain.lowestCost(),
            (long) Costs.DIAGONAL * terrain.highestCost() * GridExpander.LONGEST_RUN)) {
      search.use(buckets);
    }
    return search;
  }
}
