package io.github.tilepath.bench;

/** How much a run measures. */
enum Effort {
  /** Shows that everything works. Its figures mean nothing. */
  SMOKE(3, 3, 0, 1),
  /** A minute or two for a table, on fewer trips and without the largest maps. */
  QUICK(10, 6, 8000, 40),
  FULL(40, 20, 10_000, 100);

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
    return variant.isLevel() ? levelTrips : costlyTrips;
  }

  /** The side of a generated map that has {@code side} in a real run. */
  int side(int side) {
    return this == SMOKE ? side / 8 : side;
  }
}
