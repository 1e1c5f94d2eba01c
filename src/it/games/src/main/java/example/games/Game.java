package example.games;

import java.util.List;
import java.util.function.Supplier;

/** A game with no screen. Its constructor loads the level. */
public interface Game {
  List<Supplier<Game>> ALL = List.of(Colony::new, Tactics::new, Strategy::new, Endless::new);

  int FRAMES = 4000;

  /** Plays one sixtieth of a second. This is the part to copy. */
  void update(int frame);

  /** Runs after each frame, and throws if a player would see something wrong. */
  void checkFrame(int frame);

  /** Runs after the last frame, and throws unless the game went as it should. Returns a summary. */
  String checkEnd();

  default String name() {
    return getClass().getSimpleName();
  }

  static void expect(boolean holds, String what) {
    if (!holds) {
      throw new AssertionError("not so: " + what);
    }
  }
}
