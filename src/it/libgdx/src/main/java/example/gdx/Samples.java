package example.gdx;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.maps.tiled.TiledMap;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Maps for the checks, as Tiled writes them, with tiles of 16 by 8. */
final class Samples {
  private Samples() {}

  /** Tile n of a layer is the nth of {@code tiles}, which is what Tiled puts inside its element. */
  static TiledMap map(String attributes, String layers, String... tiles) {
    StringBuilder set = new StringBuilder();
    for (int id = 0; id < tiles.length; id++) {
      set.append("<tile id='%d'>%s</tile>".formatted(id, tiles[id]));
    }
    String text =
        """
        <map tilewidth='16' tileheight='8' %s>
         <tileset firstgid='1' tilewidth='16' tileheight='8'><image source='tiles.png'/>%s</tileset>
         %s
        </map>"""
            .formatted(attributes, set, layers);
    FileHandle file =
        new FileHandle("sample.tmx", FileType.Internal) {
          @Override
          public InputStream read() {
            return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
          }
        };
    return new TiledGrids.Loader(name -> file).load(file.name());
  }

  /** Takes the rows from the top, with a digit for each tile and 0 for none. */
  static String layer(String attributes, String content, String... rows) {
    return "<layer width='%d' height='%d' %s>%s<data encoding='csv'>%s</data></layer>"
        .formatted(
            rows[0].length(),
            rows.length,
            attributes,
            content,
            String.join(",", String.join("", rows).split("")));
  }

  static String property(String attributes) {
    return "<properties><property " + attributes + "/></properties>";
  }

  static void expect(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }
}
