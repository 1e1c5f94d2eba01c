package example.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.math.Vector2;
import io.github.tilepath.GridPath;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.gdx.EmptyCells;
import io.github.tilepath.gdx.TiledGrid;
import io.github.tilepath.gdx.TiledGridLoader;
import io.github.tilepath.motion.PathFollower;
import io.github.tilepath.motion.PathSmoother;
import java.lang.reflect.Proxy;

/** Loads a Tiled map, and walks a unit from its bottom left to a click, over the top of a wall. */
public final class Main extends ApplicationAdapter {
  private final Vector2 position = new Vector2();
  private PathFollower unit;
  private float highest;

  public static void main(String[] args) {
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, error) -> {
          error.printStackTrace();
          System.exit(1);
        });
    new HeadlessApplication(new Main());
  }

  @Override
  public void create() {
    // The loader makes textures, and the headless backend has no OpenGL to take them.
    Gdx.gl =
        (GL20)
            Proxy.newProxyInstance(
                GL20.class.getClassLoader(),
                new Class<?>[] {GL20.class},
                (proxy, method, arguments) -> method.getReturnType() == int.class ? 0 : null);

    TiledMap map = new TiledGridLoader().load("level.tmx");
    TiledGrid level = TiledGrid.read(map, EmptyCells.BLOCKED);
    Movement movement = level.movement(NeighborPolicy.EIGHT_WAY);

    unit = new PathFollower(level.grid(), movement).layout(level.layout()).speed(96).placeAt(0, 0);
    Vector2 click = new Vector2(90, 3);
    PathQuery order = new PathQuery().from(unit.cellX(), unit.cellY());
    order.to(unit.toCellX(click.x, click.y), unit.toCellY(click.x, click.y));
    GridPath path = Pathfinder.of(level.grid(), movement).findPath(order);
    unit.follow(new PathSmoother(level.grid(), movement).smooth(path));
    map.dispose();
  }

  @Override
  public void render() {
    // The time of the first frame includes the loading, so it is capped.
    unit.update(Math.min(Gdx.graphics.getDeltaTime(), 0.05f));
    position.set((float) unit.x(), (float) unit.y());
    highest = Math.max(highest, position.y);
    if (unit.isDone()) {
      Gdx.app.exit();
    }
  }

  @Override
  public void dispose() {
    if (!position.epsilonEquals(88, 8) || highest < 48) {
      throw new AssertionError("the unit ended at " + position + " and got as high as " + highest);
    }
    System.out.println("ok: the unit went over the wall to " + position);
  }
}
