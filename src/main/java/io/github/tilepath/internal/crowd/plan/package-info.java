/** Plans in space and time, for units that contend for a narrow place. */
@NullMarked
package io.github.tilepath.internal.crowd.plan;

import org.jspecify.annotations.NullMarked;
