/**
 * Solvers and heuristics that speed up long paths: jump point search, hierarchical search and
 * landmarks.
 */
@NullMarked
package io.github.tilepath.fast;

import org.jspecify.annotations.NullMarked;
