/**
 * Jump point search (JPS), which speeds up A* on ground of one cost by queueing only the cells that
 * have a forced neighbour (Harabor and Grastien, AAAI 2011). Straight scans read bitboards, 64
 * cells at a time. Cost changes, links and callbacks are handled by forcing a jump to stop there.
 *
 * <p>Start reading at {@link io.github.tilepath.internal.jump.JumpExpander} for the algorithm.
 * {@code JumpStrategy} runs it for a query.
 */
@NullMarked
package io.github.tilepath.internal.jump;

import org.jspecify.annotations.NullMarked;
