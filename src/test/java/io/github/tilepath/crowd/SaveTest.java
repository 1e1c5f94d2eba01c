package io.github.tilepath.crowd;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.PathQuery;
import io.github.tilepath.testing.Asserts;
import io.github.tilepath.testing.Grids;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SaveTest {
  /** {@code -Dskirmishes=N} plays more. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void loadingAndUndoneEditsChangeNoMove(boolean large) {
    for (int seed = 0; seed < Seeds.count("skirmishes", 50) / (large ? 10 : 1); seed++) {
      Skirmish plain = new Skirmish(seed, large);
      Skirmish disturbed = new Skirmish(seed, large);
      Random random = Grids.seeded(~seed);
      for (int step = 0; step < (large ? 160 : 100); step++) {
        plain.act();
        disturbed.act();
        disturb(random, disturbed.watched, large ? 20 : 4);
        plain.watched.step();
        disturbed.watched.crowd.step();
        assertEquals(plain.report(), disturbed.report(), "seed " + seed + ", step " + step);
        assertArrayEquals(
            plain.watched.crowd.save(),
            disturbed.watched.crowd.save(),
            "seed " + seed + ", step " + step);
      }
    }
  }

  private static void disturb(Random random, WatchedCrowd watched, int odds) {
    Grid grid = watched.grid;
    Cell cell = Grids.cell(random, grid);
    for (int i = 0; i < 2; i++) {
      grid.setBlocked(cell.x(), cell.y(), !grid.isBlocked(cell.x(), cell.y()));
      watched.units.forEach(watched.crowd::status);
      if (random.nextInt(odds) == 0) {
        watched.crowd.load(watched.crowd.save());
      }
    }
    if (random.nextInt(4 * odds) == 0) {
      watched.crowd.prepare();
    }
  }

  @ParameterizedTest
  @MethodSource("io.github.tilepath.crowd.JamTest#classicPuzzles")
  void aJamGoesOnBeingSolvedAfterLoading(JamTest.Picture picture) {
    WatchedCrowd watched = new WatchedCrowd(new Grid(picture.width(), picture.height()), FOUR_WAY);
    picture.setUp(watched);
    Crowd loaded = new Crowd(watched.grid.copy(), FOUR_WAY);
    for (int step = 0; step < 90; step++) {
      if (step % 9 == 0) {
        loaded.load(watched.crowd.save());
      }
      watched.crowd.step();
      loaded.step();
      assertArrayEquals(watched.crowd.save(), loaded.save());
    }
  }

  /** Marching in a group, a tank, a pin, an order, a jam, and an edit that no step has seen yet. */
  static final class Camp {
    final Grid grid =
        Grid.of(
            200,
            90,
            (x, y) -> y < 84 ? x != 60 || y > 8 : y == 86 ? x < 7 : y > 84 && y < 89 && x == 0);
    final Crowd crowd = new Crowd(grid, EIGHT_WAY);
    final UnitKind tanks = crowd.addKind(grid.view(2, 2), 2);

    Camp played() {
      IntStream.range(0, 14)
          .forEach(i -> crowd.setGoal(crowd.add(i % 4, i / 4), 150 + i % 4, 20 + i / 4));
      crowd.setGoal(crowd.add(tanks, 10, 40), new PathQuery().to(120, 60).within(4).inSight());
      crowd.setPinned(crowd.add(30, 41), true);
      IntStream.range(0, 3).forEach(i -> crowd.setGoal(crowd.add(4 + i, 86), 6 - i, 86));
      crowd.setMaxExpansions(5000);
      IntStream.range(0, 12).forEach(step -> crowd.step());
      return edited();
    }

    Camp edited() {
      grid.fillCost(20, 0, 3, 30, 2.5);
      return this;
    }
  }

  /** The fixture was saved by 1.1.0. Every later release must load it, so never write it again. */
  @Test
  void bytesOfTheFirstVersionLoad() throws IOException {
    Crowd crowd = new Camp().edited().crowd;
    try (InputStream fixture = SaveTest.class.getResourceAsStream("/crowd-1.bin")) {
      crowd.load(fixture.readAllBytes());
    }
    assertEquals(19, crowd.size());
    assertTrue(crowd.isPinned(15));
    assertEquals(14, crowd.unitAt(crowd.x(14) + 1, crowd.y(14) + 1));
    IntStream.range(0, 300).forEach(step -> crowd.step());
    for (int unit = 0; unit < 19; unit++) {
      assertEquals(unit == 15 ? UnitStatus.IDLE : UnitStatus.ARRIVED, crowd.status(unit));
    }
    assertEquals(List.of(151, 23, 4), List.of(crowd.x(13), crowd.y(13), crowd.x(18)));
  }

  @Test
  void cutDamagedAndForeignBytesAreRefusedAndChangeNothing() {
    Crowd crowd = new Camp().played().crowd;
    byte[] saved = crowd.save();
    for (int at = 0; at < saved.length; at++) {
      byte[] cut = Arrays.copyOf(saved, at);
      byte[] damaged = saved.clone();
      damaged[at] ^= (byte) (1 << at % 8);
      assertBadValue("cannot load", () -> crowd.load(cut));
      assertBadValue("cannot load", () -> crowd.load(damaged));
    }
    byte[] later = saved.clone();
    later[7] = 4;
    assertBadValue("version is 4", () -> crowd.load(later));
    assertBadValue("not those of a saved crowd", () -> crowd.load(new byte[100]));
    assertBadValue("must not be null", () -> crowd.load(null));
    assertArrayEquals(saved, crowd.save());
  }

  @Test
  void anotherSettingIsRefused() {
    Camp camp = new Camp().played();
    byte[] saved = camp.crowd.save();
    assertBadValue("200 by 90", () -> new Crowd(new Grid(5, 5), EIGHT_WAY).load(saved));
    assertBadValue("another movement", () -> new Crowd(camp.grid, FOUR_WAY).load(saved));
    assertBadValue("1 added kinds", () -> new Crowd(camp.grid, EIGHT_WAY).load(saved));
    assertBadValue("the grid is not what it was", () -> new Camp().crowd.load(saved));
    Crowd slower = new Crowd(camp.grid, EIGHT_WAY);
    slower.addKind(camp.grid.view(2, 2), 3);
    assertBadValue("another pace", () -> slower.load(saved));
    Crowd larger = new Crowd(camp.grid, EIGHT_WAY);
    larger.addKind(camp.grid.view(3, 3), 2);
    assertBadValue("the ground of added kind 1", () -> larger.load(saved));
  }

  /** With the checksum made good again, the bytes get past it to every other check. */
  @Test
  void alteredBytesAreRefusedOrGiveACrowdThatKeepsTheRules() {
    int accepted = 0;
    int refused = 0;
    for (int seed = 0; seed < Seeds.count("skirmishes", 120) / 4; seed++) {
      Skirmish game = new Skirmish(seed, seed % 30 == 7);
      for (int step = 0; step < 50; step++) {
        game.act();
        game.watched.crowd.step();
      }
      Crowd crowd = game.watched.crowd;
      byte[] saved = crowd.save();
      Random random = Grids.seeded(seed);
      for (int round = 0; round < 60; round++) {
        byte[] before = crowd.save();
        try {
          crowd.load(altered(random, saved));
        } catch (IllegalArgumentException e) {
          assertTrue(e.getMessage().startsWith("cannot load"), e::getMessage);
          assertArrayEquals(before, crowd.save());
          refused++;
          continue;
        }
        IntStream.range(0, 12).forEach(step -> stepWithNoOverlap(crowd));
        accepted++;
      }
    }
    assertTrue(accepted > 50 && refused > 50, accepted + " and " + refused);
  }

  private static void stepWithNoOverlap(Crowd crowd) {
    crowd.step();
    for (int unit = 0; unit < 100; unit++) {
      if (crowd.contains(unit)) {
        crowd.status(unit);
        assertEquals(unit, crowd.unitAt(crowd.x(unit), crowd.y(unit)));
      }
    }
  }

  private static byte[] altered(Random random, byte[] saved) {
    byte[] bytes = saved.clone();
    int end = bytes.length - 4;
    int at = 12 + random.nextInt(end - 12);
    if (random.nextInt(8) == 0) {
      // The largest count that an int holds.
      System.arraycopy(new byte[] {-2, -1, -1, -1, 15}, 0, bytes, at, Math.min(5, end - at));
    } else {
      bytes[at] ^= (byte) (1 << random.nextInt(random.nextBoolean() ? 3 : 8));
    }
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, end);
    ByteBuffer.wrap(bytes).putInt(end, (int) crc.getValue());
    return bytes;
  }

  @Test
  void aGridThatHasBecomeALargerUnitsViewIsRefused() {
    Grid grid = new Grid(6, 6);
    Crowd crowd = new Crowd(grid, FOUR_WAY);
    crowd.add(0, 0);
    crowd.add(1, 0);
    grid.copyFrom(new Grid(6, 6).view(2, 2));
    Asserts.assertRefused(IllegalStateException.class, "units of 2 by 2", crowd::step);
    Asserts.assertRefused(IllegalStateException.class, "units of 2 by 2", crowd::save);
    grid.copyFrom(new Grid(6, 6));
    crowd.step();
    crowd.load(crowd.save());
    assertEquals(2, crowd.size());
  }
}
