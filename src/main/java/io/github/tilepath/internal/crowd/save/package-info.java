/** The layouts of a saved crowd. */
@NullMarked
package io.github.tilepath.internal.crowd.save;

import org.jspecify.annotations.NullMarked;
