/** Many units that move at once without colliding. */
@NullMarked
package io.github.tilepath.crowd;

import org.jspecify.annotations.NullMarked;
