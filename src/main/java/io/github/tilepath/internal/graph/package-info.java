/** Which steps leave and enter a cell, what they cost a unit, and sight. */
@NullMarked
package io.github.tilepath.internal.graph;

import org.jspecify.annotations.NullMarked;
