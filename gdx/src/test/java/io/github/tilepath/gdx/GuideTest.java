package io.github.tilepath.gdx;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.Files;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Compiles and runs the samples of the guide and of the Javadoc, on the guide's own map. */
class GuideTest extends MapTestBase {
  private static final String GUIDE = new FileHandle("../docs/gdx-ai.md").readString("UTF-8");

  private Files realFiles;
  private Graphics realGraphics;
  private Input realInput;
  private boolean clicked;

  /** The window has 2 pixels for each of the map's, and the click is in its bottom right cell. */
  @BeforeEach
  void openWindow() {
    write("level.tmx", find("```xml\n(<\\?xml.*?)```", GUIDE).get(0));
    image("tiles.png", 48, 16);
    image("hero.png", 12, 12);
    realFiles = Gdx.files;
    realGraphics = Gdx.graphics;
    realInput = Gdx.input;
    Gdx.files =
        Headless.fake(Files.class, (proxy, method, names) -> files.resolve((String) names[0]));
    Gdx.graphics =
        Headless.fake(
            Graphics.class,
            (proxy, method, arguments) ->
                switch (method.getName()) {
                  case "getWidth" -> 192;
                  case "getHeight" -> 128;
                  case "getDeltaTime" -> 1 / 60f;
                  default -> method.invoke(realGraphics, arguments);
                });
    Gdx.input =
        Headless.fake(
            Input.class,
            (proxy, method, arguments) ->
                switch (method.getName()) {
                  case "justTouched" -> clicked;
                  case "getX" -> 180;
                  case "getY" -> 120;
                  default -> method.invoke(realInput, arguments);
                });
  }

  @AfterEach
  void closeWindow() {
    Gdx.files = realFiles;
    Gdx.graphics = realGraphics;
    Gdx.input = realInput;
  }

  private static List<String> find(String regex, String text) {
    return Pattern.compile(regex, Pattern.DOTALL)
        .matcher(text)
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  private static List<String> samples() {
    return find("```java\n(.*?)```", GUIDE);
  }

  @Test
  void theSpriteWalksAroundTheWallToAClick() throws Exception {
    try (URLClassLoader loader = compile("WalkingSprite", samples().get(0))) {
      ApplicationListener game =
          (ApplicationListener) loader.loadClass("WalkingSprite").getConstructor().newInstance();
      game.create();
      Field field = game.getClass().getDeclaredField("sprite");
      field.setAccessible(true);
      Sprite sprite = (Sprite) field.get(game);
      Rectangle wall = new Rectangle(48, 0, 16, 48);
      Vector2 centre = new Vector2(8, 8);
      for (int frame = 0; frame < 240; frame++) {
        // The second click comes while the sprite is between two cells.
        clicked = frame == 0 || frame == 40;
        game.render();
        Vector2 before = centre.cpy();
        sprite.getBoundingRectangle().getCenter(centre);
        assertTrue(centre.dst(before) < 1.1 && !wall.contains(centre), before + " to " + centre);
      }
      assertEquals(new Vector2(88, 8), centre);
      game.dispose();
    }
  }

  @Test
  void theShorterSamplesRun() throws Exception {
    String source =
        new FileHandle("src/main/java/io/github/tilepath/gdx/TiledGrid.java").readString("UTF-8");
    String example = find("<pre>\\{@code(.*?)}</pre>", source).get(0).replace("\n *", "\n");
    String program =
        """
        import com.badlogic.gdx.assets.*;
        import com.badlogic.gdx.maps.tiled.*;
        import io.github.tilepath.*;
        import io.github.tilepath.gdx.*;
        import io.github.tilepath.motion.*;
        public class Samples {
          public static double ofJavadoc() { %s return finder.findPath(0, 0, 5, 0).cost(); }
          public static int ofGuide() { %s return cellX; }
        }
        """
            .formatted(example, String.join("", samples().subList(1, samples().size())));
    try (URLClassLoader loader = compile("Samples", program)) {
      Class<?> samples = loader.loadClass("Samples");
      assertEquals(
          5 + 3 * Math.sqrt(2), (double) samples.getMethod("ofJavadoc").invoke(null), 1e-6);
      assertEquals(3, samples.getMethod("ofGuide").invoke(null));
    }
  }

  private URLClassLoader compile(String name, String program) throws Exception {
    write(name + ".java", program);
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    String classPath = System.getProperty("java.class.path");
    String source = folder.resolve(name + ".java").toString();
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, "-proc:none", "-cp", classPath, source),
        errors::toString);
    return new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
  }
}
