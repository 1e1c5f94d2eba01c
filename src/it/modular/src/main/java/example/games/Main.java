package example.games;

import io.github.tilepath.Grid;

/** Plays each game, and fails unless it goes as it should. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Module library = Grid.class.getModule();
    expect("io.github.tilepath".equals(library.getName()), "the library is a named module");
    expect(!library.isExported("io.github.tilepath.internal"), "its internals are hidden");
    TowerDefence.play();
    TacticsTurn.play();
    MoveOrder.play();
  }

  static void expect(boolean holds, String what) {
    if (!holds) {
      throw new AssertionError("not so: " + what);
    }
    System.out.println("ok: " + what);
  }
}
