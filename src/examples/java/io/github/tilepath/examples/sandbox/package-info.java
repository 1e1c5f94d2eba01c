/**
 * What the browser's playground and the desktop's chase share: a board to draw on, its settings and
 * its picture. Nothing here knows of a window or a page.
 */
package io.github.tilepath.examples.sandbox;
