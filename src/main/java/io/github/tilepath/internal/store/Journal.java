package io.github.tilepath.internal.store;

import io.github.tilepath.internal.geometry.Directions;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * An undo log. It writes to one terrain, and remembers what each write replaced until the edit is
 * over. Any edit can therefore be undone without calling a view's callback.
 */
final class Journal {
  // The last int of an entry gives its kind. It is one of these, or else the number of the cell
  // that was written.
  private static final int CROSSING = -1;
  private static final int LINK = -2;
  private static final int SHAPE = -3;

  private final Terrain terrain;
  final TerrainWriter writer;
  private int[] entries = {};
  private int size;
  private boolean remembers;

  Journal(Terrain terrain) {
    this.terrain = terrain;
    writer = new TerrainWriter(terrain);
  }

  /** Only an edit that reaches a view can fail, so other edits need no log. */
  void setRemembers(boolean remembers) {
    this.remembers = remembers;
  }

  void writeCell(int x, int y, int packed) {
    if (remembers && terrain.packed(x, y) != packed) {
      push(terrain.packed(x, y));
      push(terrain.cell(x, y));
    }
    writer.store(x, y, packed);
  }

  /**
   * Whether the {@link #writer} may open and block cells directly, without this log. That is true
   * if the terrain has no views and is not a copy of a view.
   */
  boolean mayFlipDirectly() {
    return !remembers
        && !terrain.hasFootprint()
        && !terrain.attributes.anyCellHas(PackedCell.BREAKABLE | PackedCell.SEE_THROUGH);
  }

  void writeCrossing(int x, int y, int direction, int crossing) {
    int old = terrain.edges().crossing(terrain.cell(x, y), direction);
    if (old != crossing) {
      remember(terrain.cell(x, y), direction, old, CROSSING);
      writer.storeCrossing(x, y, direction, crossing);
    }
  }

  /** Copies the crossings in a set of directions from a cell of another terrain. */
  void copyCrossings(int x, int y, Terrain other, int otherCell, int directions) {
    if (terrain.edges().anyAt(terrain.cell(x, y)) || other.edges().anyAt(otherCell)) {
      for (int rest = directions; rest != 0; rest &= rest - 1) {
        int direction = Directions.first(rest);
        writeCrossing(x, y, direction, other.edges().crossing(otherCell, direction));
      }
    }
  }

  /** Sets a link's cost, and returns whether that changed anything. */
  boolean writeLink(int from, int to, int cost) {
    int old = terrain.linksOut().cost(from, to);
    if (old != cost) {
      remember(from, to, old, LINK);
      writer.storeLink(from, to, cost);
    }
    return old != cost;
  }

  /** Sets the wrapping and the footprint, and returns whether that changed anything. */
  boolean writeShape(boolean wrapX, boolean wrapY, int footprintWidth, int footprintHeight) {
    if (wrapX == terrain.wrapsX()
        && wrapY == terrain.wrapsY()
        && footprintWidth == terrain.footprintWidth()
        && footprintHeight == terrain.footprintHeight()) {
      return false;
    }
    int seams = (terrain.wrapsX() ? 1 : 0) | (terrain.wrapsY() ? 2 : 0);
    remember(terrain.footprintWidth(), terrain.footprintHeight(), seams, SHAPE);
    writer.storeShape(wrapX, wrapY, footprintWidth, footprintHeight);
    return true;
  }

  private void remember(int first, int second, int old, int kind) {
    if (remembers) {
      push(first);
      push(second);
      push(old);
      push(kind);
    }
  }

  private void push(int item) {
    entries = IntArrays.grow(entries, size + 1);
    entries[size++] = item;
  }

  void forget() {
    size = 0;
    writer.finish();
  }

  void undo() {
    while (size > 0) {
      int kind = pop();
      int old = pop();
      int second = kind < 0 ? pop() : 0;
      int first = kind < 0 ? pop() : kind;
      if (kind == SHAPE) {
        writer.storeShape((old & 1) != 0, (old & 2) != 0, first, second);
      } else if (kind == LINK) {
        writer.storeLink(first, second, old);
      } else {
        int x = terrain.x(first);
        int y = terrain.y(first);
        if (kind == CROSSING) {
          writer.storeCrossing(x, y, second, old);
        } else {
          writer.store(x, y, old);
        }
        writer.updateFlags(x, y, x + 1, y + 1);
      }
    }
  }

  private int pop() {
    return entries[--size];
  }
}
