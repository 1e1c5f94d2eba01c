package io.github.tilepath.gdx;

import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapLayers;
import com.badlogic.gdx.maps.tiled.TiledMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the layers to read, within groups too. */
final class LayerSelection {
  private final List<String> wantedNames;
  private final List<String> allNames = new ArrayList<>();
  private final List<MapLayer> selected = new ArrayList<>();

  private LayerSelection(String[] names) {
    wantedNames = Arrays.asList(names);
  }

  /** Returns the named layers, or all if none is named. The lowest comes first. */
  static List<MapLayer> of(TiledMap map, String[] names) {
    LayerSelection selection = new LayerSelection(names);
    selection.visit(map.getLayers(), names.length == 0);
    for (String name : names) {
      if (!selection.allNames.contains(name)) {
        throw new IllegalArgumentException(
            "the map has no layer \"" + name + "\"; its layers are " + selection.allNames);
      }
    }
    if (selection.selected.isEmpty()) {
      throw new IllegalArgumentException("there is no layer to read that is free of parallax");
    }
    return selection.selected;
  }

  private void visit(MapLayers layers, boolean parentIsWanted) {
    for (MapLayer layer : layers) {
      allNames.add(layer.getName());
      boolean named = wantedNames.contains(layer.getName());
      boolean hasParallax = layer.getParallaxX() != 1 || layer.getParallaxY() != 1;
      if (hasParallax && named) {
        throw new IllegalArgumentException(
            "the layer \"" + layer.getName() + "\" has parallax, so it has no fixed place");
      }
      if (layer instanceof MapGroupLayer) {
        visit(((MapGroupLayer) layer).getLayers(), named || parentIsWanted);
      } else if ((named || parentIsWanted) && !hasParallax) {
        selected.add(layer);
      }
    }
  }
}
