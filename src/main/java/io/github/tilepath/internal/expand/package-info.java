/**
 * Generates the successors of a state for the A* loop, and traces a path back from its end. Where
 * costs are uniform, successors are pruned by the canonical ordering of JPS, without its long
 * jumps.
 *
 * <p>Start reading at {@link io.github.tilepath.internal.expand.CellExpander}, which handles any
 * cell without pruning. {@code GridExpander} is the fast path for most queries, and {@code
 * Expanders} chooses among them.
 */
@NullMarked
package io.github.tilepath.internal.expand;

import org.jspecify.annotations.NullMarked;
