/**
 * Answers questions about many cells at once.
 *
 * <p>Start with {@link io.github.tilepath.field.FlowField}, which runs Dijkstra's algorithm
 * backward from a goal, so that any number of units can look up their next step. {@link
 * io.github.tilepath.field.MovementRange} runs Dijkstra's algorithm forward from one unit, to find
 * the cells within its budget. {@link io.github.tilepath.field.Rooms} labels the connected
 * components of the grid. All three follow the grid's edits by themselves.
 */
@NullMarked
package io.github.tilepath.field;

import org.jspecify.annotations.NullMarked;
