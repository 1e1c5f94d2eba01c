package io.github.tilepath.gdx;

import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;

/** A cell whose hex tile is rotated by a multiple of 60 degrees, which libGDX cannot express. */
final class RotatedHex extends TiledMapTileLayer.Cell {
  /** The clockwise rotation. */
  final int degrees;

  RotatedHex(int degrees) {
    this.degrees = degrees;
  }
}
