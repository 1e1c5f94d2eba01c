/** Faster exact searches for long paths: jump points and landmarks. */
package io.github.tilepath.fast;
