package io.github.tilepath.examples.chase;

/** How the skeletons find their paths. */
enum Mode {
  /** Each searches for itself, with the others as walls. */
  PATHS,
  /** All read one flow field. */
  FIELD,
  /** They move as a crowd. */
  CROWD
}
