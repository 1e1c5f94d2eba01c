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
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Crowds that 1.1.0 saved. The text beside each lists its units as 1.1.0 had them. */
class FirstVersionTest {
  private static byte[] fixture(SavedScene scene, String suffix) throws IOException {
    String name = "/saves/" + scene.name().toLowerCase(Locale.ROOT) + "-1" + suffix;
    try (InputStream in = FirstVersionTest.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  private static List<String> describe(Crowd crowd, IntFunction<String> more) {
    return IntStream.range(0, 64)
        .filter(crowd::contains)
        .mapToObj(unit -> unit + " " + crowd.x(unit) + " " + crowd.y(unit) + more.apply(unit))
        .toList();
  }

  @ParameterizedTest
  @EnumSource(SavedScene.class)
  void itLoadsWholeAndEndsAsAFreshGameDoes(SavedScene scene) throws IOException {
    Crowd fresh = scene.start();
    Crowd crowd = scene.start();
    crowd.setMaxExpansions(7);
    IntStream.range(0, 64).filter(crowd::contains).forEach(crowd::remove);
    crowd.load(fixture(scene, ".bin"));
    assertEquals(
        new String(fixture(scene, ".txt"), StandardCharsets.US_ASCII).lines().toList(),
        describe(crowd, unit -> crowd.isPinned(unit) ? " pinned" : ""));
    assertEquals(fresh.cap(), crowd.cap());
    for (Crowd each : List.of(fresh, crowd)) {
      IntStream.range(0, 64).filter(each::contains).forEach(unit -> each.setPinned(unit, false));
      IntStream.range(0, 600).forEach(step -> each.step());
    }
    for (int unit = 0; unit < 64; unit++) {
      if (scene == SavedScene.JAM && unit >= 8 && fresh.contains(unit)) {
        assertTrue(crowd.isStuck(unit) || crowd.status(unit) == UnitStatus.ARRIVED);
      } else if (fresh.contains(unit)) {
        assertNotEquals(UnitStatus.EN_ROUTE, crowd.status(unit), "unit " + unit);
        assertEquals(fresh.status(unit), crowd.status(unit), "unit " + unit);
        int miss =
            Math.max(
                Math.abs(fresh.x(unit) - crowd.x(unit)), Math.abs(fresh.y(unit) - crowd.y(unit)));
        assertAtMost(scene.hasChoiceOfPlaces(unit) ? 10 : 0, miss, "the miss of unit " + unit);
      }
    }
  }

  @Test
  void kindsKeepTheirFootprintsAndPaces() throws IOException {
    Crowd crowd = SavedScene.KINDS.start();
    crowd.load(fixture(SavedScene.KINDS, ".bin"));
    assertEquals(0, crowd.unitAt(crowd.x(0) + 1, crowd.y(0) + 1));
    int before = crowd.x(0);
    IntStream.range(0, 9).forEach(step -> crowd.step());
    assertEquals(before + 3, crowd.x(0));
    assertEquals(2, crowd.add(39, 12));
  }
}
