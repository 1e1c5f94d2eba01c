/** Where each unit is going, and by which cells. */
@NullMarked
package io.github.tilepath.internal.crowd.path;

import org.jspecify.annotations.NullMarked;
