package io.github.tilepath.bench;

/** How much a run measures. */
enum Effort {
  /** Shows that everything works. Its figures mean nothing. */
  SMOKE(3, 3, 0, 1),
  /** A minute or two for a table, on fewer trips and without the largest maps. */
  QUICK(10, 6, 6000, 40),
  FULL(40, 20, 8000, 80);

  private final int levelTrips;
  private final int costlyTrips;
  final int warmUpMillis;
  final int iterationMillis;

  Effort(int levelTrips, int costlyTrips, int warmUpMillis, int iterationMillis) {
    this.levelTrips = levelTrips;
    this.costlyTrips = costlyTrips;
    this.warmUpMillis = warmUpMillis;
    this.iterationMillis = iterationMillis;
  }

  /** The same for every library. Where costs vary, gdx-ai takes four times as long on each. */
  int trips(Variant variant) {
    return variant.isNear() ? 5 * levelTrips : variant.isLevel() ? levelTrips : costlyTrips;
  }

  /** A share of something that a full run has so many of; at least 1. */
  int share(int inFullRun) {
    return Math.max(1, inFullRun / (this == FULL ? 1 : this == QUICK ? 4 : 25));
  }

  /** The side of a generated map that has {@code side} in a real run. */
  int side(int side) {
    return this == SMOKE ? side / 8 : side;
  }
}
