/** From a request to a result: targets, limits, slices and queues. */
@NullMarked
package io.github.tilepath.internal.query;

import org.jspecify.annotations.NullMarked;
