/**
 * The logic of the browser playground: a board to draw on, its settings and its picture. The
 * desktop chase game uses a part of it. Nothing here depends on a window or a page. Start reading
 * at {@link io.github.tilepath.examples.sandbox.Sandbox}.
 */
package io.github.tilepath.examples.sandbox;
