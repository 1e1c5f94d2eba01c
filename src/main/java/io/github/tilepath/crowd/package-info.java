/** Many units that move at once without colliding. */
package io.github.tilepath.crowd;
