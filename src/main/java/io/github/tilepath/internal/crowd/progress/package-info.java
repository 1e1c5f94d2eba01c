/**
 * Makes sure that every unit either arrives or comes to rest for a true reason.
 *
 * <p>PIBT alone can leave units waiting or pacing for ever. This package watches each unit's
 * progress, and takes stronger measures the longer the unit stalls: it has other units back off, it
 * runs A* over the whole map with resting units as walls, and at last it declares the unit stuck.
 * Start with {@code ProgressMonitor}.
 */
@NullMarked
package io.github.tilepath.internal.crowd.progress;

import org.jspecify.annotations.NullMarked;
