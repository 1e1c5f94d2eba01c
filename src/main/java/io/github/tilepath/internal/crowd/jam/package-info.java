/** A search over joint moves, for the few units that nothing else gets anywhere. */
@NullMarked
package io.github.tilepath.internal.crowd.jam;

import org.jspecify.annotations.NullMarked;
