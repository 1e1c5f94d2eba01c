/** What a crowd is made of: its units, their grounds, and who stands where. */
@NullMarked
package io.github.tilepath.internal.crowd.world;

import org.jspecify.annotations.NullMarked;
