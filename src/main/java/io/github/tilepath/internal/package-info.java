/** Machinery that the other packages share. It is not API, and may change in any release. */
package io.github.tilepath.internal;
