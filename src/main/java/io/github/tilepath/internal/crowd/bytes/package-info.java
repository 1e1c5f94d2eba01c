/**
 * Writes and reads the numbers of a saved crowd as zigzag varints, inside a frame that has a
 * version and a CRC-32. Start with {@code SaveWriter}.
 */
@NullMarked
package io.github.tilepath.internal.crowd.bytes;

import org.jspecify.annotations.NullMarked;
