/**
 * Turns the units' paths into moves that never collide, and times those moves.
 *
 * <p>The algorithm is PIBT, priority inheritance with backtracking (Okumura, Machida, Defago and
 * Tamura, IJCAI 2019), with the swap rule for corridors. It is extended here to units of several
 * sizes, and to moves that last for several steps. Start with {@code Pibt}.
 */
@NullMarked
package io.github.tilepath.internal.crowd.move;

import org.jspecify.annotations.NullMarked;
