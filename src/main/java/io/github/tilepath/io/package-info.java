/** Readers for the Moving AI benchmark formats. */
package io.github.tilepath.io;
