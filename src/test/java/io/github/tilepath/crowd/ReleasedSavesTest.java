package io.github.tilepath.crowd;

import static io.github.tilepath.testing.Asserts.assertAtMost;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Loads the crowds that each version of the format saved. The text file beside each save lists the
 * units as the saving release reported them. Never write these files again.
 */
class ReleasedSavesTest {
  private static final int LATEST_VERSION = 3;

  private static byte[] fixture(SavedScene scene, int version, String suffix) throws IOException {
    String name = "/saves/" + scene.name().toLowerCase(Locale.ROOT) + "-" + version + suffix;
    try (InputStream in = ReleasedSavesTest.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  /** Loads into a crowd that has no units and another cap, so that nothing can be left over. */
  private static Crowd load(SavedScene scene, int version) throws IOException {
    Crowd crowd = scene.start();
    crowd.setMaxExpansions(7);
    units(crowd).forEach(crowd::remove);
    crowd.load(fixture(scene, version, ".bin"));
    return crowd;
  }

  private static IntStream units(Crowd crowd) {
    return IntStream.range(0, 64).filter(crowd::contains);
  }

  private static void step(Crowd crowd, int steps) {
    IntStream.range(0, steps).forEach(step -> crowd.step());
  }

  private static String describe(Crowd crowd, int unit, int version) {
    String move =
        " from %d %d %d %s"
            .formatted(
                crowd.fromX(unit),
                crowd.fromY(unit),
                Math.round(1e6 * crowd.progress(unit)),
                crowd.status(unit));
    return (unit + " " + crowd.x(unit) + " " + crowd.y(unit))
        + (version == 1 ? "" : move)
        + (crowd.isPinned(unit) ? " pinned" : "");
  }

  static Stream<Arguments> saves() {
    return Stream.of(SavedScene.values())
        .flatMap(
            scene ->
                IntStream.rangeClosed(
                        scene.compareTo(SavedScene.HEXES) <= 0 ? 1 : 2, LATEST_VERSION)
                    .mapToObj(version -> Arguments.of(scene, version)));
  }

  @ParameterizedTest
  @MethodSource("saves")
  void aSaveLoadsWholeAndEndsAsAFreshGameDoes(SavedScene scene, int version) throws IOException {
    Crowd fresh = scene.start();
    Crowd crowd = load(scene, version);
    assertEquals(
        new String(fixture(scene, version, ".txt"), StandardCharsets.US_ASCII).lines().toList(),
        units(crowd).mapToObj(unit -> describe(crowd, unit, version)).toList());
    assertEquals(fresh.budget().cap(), crowd.budget().cap());

    for (Crowd each : List.of(fresh, crowd)) {
      units(each).forEach(unit -> each.setPinned(unit, false));
      step(each, 600);
    }
    for (int unit : units(fresh).toArray()) {
      if (scene == SavedScene.JAM && unit >= 8) {
        assertTrue(crowd.isStuck(unit) || crowd.status(unit) == UnitStatus.ARRIVED);
      } else if (scene == SavedScene.BATTLE && unit == 9) {
        assertTrue(crowd.isStuck(unit), "the guard is still a foe");
      } else {
        assertNotEquals(UnitStatus.EN_ROUTE, crowd.status(unit), "unit " + unit);
        assertEquals(fresh.status(unit), crowd.status(unit), "unit " + unit);
        int miss =
            Math.max(
                Math.abs(fresh.x(unit) - crowd.x(unit)), Math.abs(fresh.y(unit) - crowd.y(unit)));
        assertAtMost(scene.hasChoiceOfPlaces(unit) ? 10 : 0, miss, "the miss of unit " + unit);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void kindsKeepTheirFootprintsAndPaces(int version) throws IOException {
    Crowd crowd = load(SavedScene.KINDS, version);
    assertEquals(0, crowd.unitAt(crowd.x(0) + 1, crowd.y(0) + 1));
    int before = crowd.x(0);
    step(crowd, 9);
    assertEquals(before + 3, crowd.x(0));
    assertEquals(2, crowd.add(39, 12));
  }

  @Test
  void aMoveThatWasUnderWayGoesOnAtItsSpeedAndChasersKeepTheirTargets() throws IOException {
    Crowd crowd = load(SavedScene.BATTLE, 2);
    double before = crowd.progress(0);
    crowd.step();
    assertEquals(before + 0.11, crowd.progress(0), 1e-6);
    crowd.setGoal(0, 58, 2);
    step(crowd, 600);
    assertAtMost(1.5, Math.hypot(crowd.x(1) - 58, crowd.y(1) - 2), "the chaser's distance");
  }

  @Test
  void aMarchKeepsTheSpeedOfItsSlowestUnit() throws IOException {
    Crowd crowd = load(SavedScene.COLUMN, 2);
    int before = crowd.x(3);
    step(crowd, 40);
    assertAtMost(40 * 0.4 + 1, crowd.x(3) - before, "cells walked");
  }

  @Test
  void idleUnitsReturnToTheirHomes() throws IOException {
    Crowd crowd = load(SavedScene.HOMES, 2);
    crowd.setGoal(8, 10, 10);
    step(crowd, 60);
    assertEquals(List.of(5, 1, 20, 8), List.of(crowd.x(0), crowd.y(0), crowd.x(7), crowd.y(7)));
  }
}
