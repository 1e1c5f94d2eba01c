/** One search for many cells: flow fields and movement ranges. */
package io.github.tilepath.field;
