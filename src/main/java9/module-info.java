/** Exact, deterministic, garbage-free grid pathfinding. */
module io.github.tilepath {
  requires it.unimi.dsi.fastutil.core;
  requires static org.jspecify;

  exports io.github.tilepath;
  exports io.github.tilepath.crowd;
  exports io.github.tilepath.fast;
  exports io.github.tilepath.field;
  exports io.github.tilepath.io;
  exports io.github.tilepath.motion;
  exports io.github.tilepath.turns;
}
