package io.github.tilepath.bench;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;

/** One solver of 1.0.0 and of this release, each in its own class loader in one JVM. */
record ReleaseHeat(String released, String map, Variant variant, Engine engine, int trips)
    implements Heat {
  private record Row(Variant variant, Engine engine) {}

  private static final List<Row> ROWS =
      List.of(
          new Row(Variant.UNIFORM, Engine.ASTAR),
          new Row(Variant.UNIFORM, Engine.ASTAR_LANDMARKS),
          new Row(Variant.UNIFORM, Engine.JUMP),
          new Row(Variant.UNIFORM, Engine.JUMP_LANDMARKS),
          new Row(Variant.TERRAIN, Engine.ASTAR),
          new Row(Variant.TERRAIN, Engine.ASTAR_LANDMARKS));
  private static final int ROUNDS = 6;

  /** Kept from heat to heat, and with them all that the JIT has compiled. */
  private static final Map<String, ClassLoader> LOADERS = new HashMap<>();

  static void print(Timer timer, Report report, List<String> maps, String released) {
    if (!new File(released, "io").isDirectory()) {
      System.err.println("Skipped the comparison with 1.0.0, which this clone's history lacks.");
      return;
    }
    List<Heat> heats = new ArrayList<>();
    for (Row row : ROWS) {
      maps.forEach(
          map ->
              heats.add(
                  new ReleaseHeat(
                      released, map, row.variant, row.engine, timer.effort.trips(row.variant))));
    }
    List<Figure> speeds = Heats.ratios(timer.race(heats, ROUNDS), 0, 1);
    report.table(
        "Speed in times that of 1.0.0",
        List.of("workload", "geometric mean", "its noise", "worst map"));
    for (int i = 0; i < ROWS.size(); i++) {
      List<Figure> ofMaps = speeds.subList(i * maps.size(), (i + 1) * maps.size());
      Figure mean = Figure.geometricMean(ofMaps);
      report.row(
          ROWS.get(i).variant.label + ", " + ROWS.get(i).engine.label,
          mean,
          Report.percent(mean.noise()),
          Figure.lowest(ofMaps));
    }
  }

  @Override
  public int size() {
    return 2;
  }

  @Override
  public List<Job> setUp() {
    List<Job> jobs = jobs(new Workload(map, variant, trips), engine, false);
    return List.of(
        jobs.get(0),
        Job.checked(
            jobs.get(1),
            () -> engine.checkCost(jobs.get(1).run(), jobs.get(0).run(), "the trips of " + this)));
  }

  @Override
  public void warmUpJvm(int millis) {
    List<Job> jobs = new ArrayList<>();
    for (Row row : ROWS) {
      Workload workload = new Workload("city:128", row.variant, 20);
      jobs.addAll(jobs(workload, row.engine, false));
      jobs.addAll(jobs(new Workload("city:128", row.variant, 2), row.engine, true));
    }
    MixedPlay.repeat(millis, () -> jobs.forEach(Job::run));
  }

  private List<Job> jobs(Workload workload, Engine solver, boolean mixed) {
    Object[] arguments = {
      workload.grid.toString().split("\n"),
      workload.trips.stream()
          .map(trip -> new int[] {trip.startX(), trip.startY(), trip.goalX(), trip.goalY()})
          .toArray(int[][]::new),
      solver == Engine.JUMP || solver == Engine.JUMP_LANDMARKS,
      solver == Engine.ASTAR_LANDMARKS || solver == Engine.JUMP_LANDMARKS,
      mixed
    };
    String current = System.getProperty("java.class.path");
    return List.of(
        job(released + File.pathSeparator + current, arguments), job(current, arguments));
  }

  private static Job job(String classPath, Object[] arguments) {
    try {
      Class<?> type =
          LOADERS
              .computeIfAbsent(classPath, ReleaseHeat::loader)
              .loadClass(PlainTrips.class.getName());
      return ((DoubleSupplier) type.getConstructors()[0].newInstance(arguments))::getAsDouble;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot run the library on " + classPath, e);
    }
  }

  private static ClassLoader loader(String classPath) {
    List<URL> urls = new ArrayList<>();
    for (String entry : classPath.split(File.pathSeparator)) {
      try {
        urls.add(new File(entry).toURI().toURL());
      } catch (MalformedURLException e) {
        throw new IllegalArgumentException(entry, e);
      }
    }
    return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }
}
