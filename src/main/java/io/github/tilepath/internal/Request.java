package io.github.tilepath.internal;

/** The content of a query. */
public final class Request {
  public final UnitRules unit;
  public final Goals goals;
  public boolean hasStart;
  public int startX;
  public int startY;
  public boolean orClosest;
  public long costLimit = Costs.INFINITE;
  public long expansionLimit = Long.MAX_VALUE;

  public Request(UnitRules unit) {
    this.unit = unit;
    goals = new Goals(unit);
  }

  public void set(Request other) {
    unit.set(other.unit);
    goals.set(other.goals);
    hasStart = other.hasStart;
    startX = other.startX;
    startY = other.startY;
    orClosest = other.orClosest;
    costLimit = other.costLimit;
    expansionLimit = other.expansionLimit;
  }

  public void setStart(int x, int y) {
    hasStart = true;
    startX = x;
    startY = y;
  }

  public void setGoal(int x, int y) {
    goals.clear();
    goals.add(x, y);
  }

  /** Throws unless there is a start, on the grid. */
  public void checkStart(Terrain terrain) {
    if (!hasStart) {
      throw new IllegalArgumentException("the query has no start: call from(x, y)");
    }
    terrain.checkedCell("start", startX, startY);
  }

  /** Throws unless there are goals, and they lie where they may. */
  public void checkGoals(Terrain terrain, boolean mayLieOutside) {
    if (goals.size() == 0) {
      throw new IllegalArgumentException("the query has no goal: call to(x, y)");
    }
    for (int i = 0; i < goals.size() && !mayLieOutside; i++) {
      terrain.checkedCell("goal", goals.x(i), goals.y(i));
    }
  }
}
