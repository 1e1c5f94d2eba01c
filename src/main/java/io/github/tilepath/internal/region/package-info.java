/** What is connected to what. */
@NullMarked
package io.github.tilepath.internal.region;

import org.jspecify.annotations.NullMarked;
