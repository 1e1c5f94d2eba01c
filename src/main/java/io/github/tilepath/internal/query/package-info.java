/**
 * Takes a query from its request to its path. It tries the cheapest method first: a direct walk, a
 * search on bitboards, and then A* or a fast strategy. It also handles unreachable goals, limits,
 * searches in slices, queues, and straightening the path by string pulling.
 *
 * <p>Start reading at {@link io.github.tilepath.internal.query.Solver}, and follow it into {@code
 * QueryRun} and {@code SearchRun}. For a {@code PathQueue}, start at {@code SnapshotSearch}.
 */
@NullMarked
package io.github.tilepath.internal.query;

import org.jspecify.annotations.NullMarked;
