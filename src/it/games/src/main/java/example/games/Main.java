package example.games;

import io.github.tilepath.Grid;
import java.util.function.Supplier;

/** Plays each game, and fails unless it goes as it should. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Module library = Grid.class.getModule();
    Game.expect("io.github.tilepath".equals(library.getName()), "the library is a named module");
    Game.expect(!library.isExported("io.github.tilepath.internal"), "its internals are hidden");
    for (Supplier<Game> level : Game.ALL) {
      Game game = level.get();
      for (int frame = 0; frame < Game.FRAMES; frame++) {
        game.update(frame);
        game.checkFrame(frame);
      }
      System.out.println(game.name() + ": " + game.checkEnd());
    }
  }
}
