package io.github.tilepath.bench;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.Stream;

/** This code against 1.2.0, each in its own class loader in one JVM. */
final class ReleaseTable {
  private record Row(Variant variant, Engine engine) {}

  private static final List<Row> ROWS =
      List.of(
          new Row(Variant.UNIFORM, Engine.ASTAR),
          new Row(Variant.UNIFORM, Engine.JUMP),
          new Row(Variant.AVOID, Engine.JUMP),
          new Row(Variant.LAND, Engine.ASTAR),
          new Row(Variant.LAND, Engine.HIERARCHY),
          new Row(Variant.LAND_AVOID, Engine.HIERARCHY),
          new Row(Variant.LAND_EDIT, Engine.HIERARCHY),
          new Row(Variant.ARMIES, Engine.HIERARCHY));
  private static final int ROUNDS = 4;

  private final Timer timer;
  private final Report report;
  private final List<String> maps;

  /** That of 1.2.0, then this one's. */
  private final List<ClassLoader> loaders;

  private ReleaseTable(Run run, Report report, String released) throws IOException {
    timer = new Timer(run.effort());
    this.report = report;
    maps = run.maps();
    String current = System.getProperty("java.class.path");
    loaders = List.of(loader(released + File.pathSeparator + current), loader(current));
    MixedPlay.repeat(2 * run.effort().warmUpMillis, inBoth("mixedPlay"));
  }

  static void print(Run run, Report report) throws IOException {
    String released = System.getProperty("released", "");
    if (!new File(released, "io").isDirectory()) {
      System.err.println("Skipped the comparison with 1.2.0, which this clone's history lacks.");
      return;
    }
    ReleaseTable table = new ReleaseTable(run, report, released);
    report.table(
        "Speed in times that of 1.2.0, and memory",
        List.of("workload", "geometric mean", "worst map", "bytes a cell: 1.2.0", "now"));
    for (Row row : ROWS) {
      String variant = row.variant.name();
      String engine = row.engine.name();
      List<Job> bytes = table.inBoth("bytesPerCell", run.city(), variant, engine);
      boolean plain = row.variant == Variant.UNIFORM || row.variant == Variant.LAND;
      table.row(
          row.variant.label + ": " + row.engine.label,
          map -> table.inBoth("trips", map, variant, engine, run.effort().trips(row.variant)),
          plain ? bytes.get(0).run() : "",
          plain ? bytes.get(1).run() : "");
    }
    table.row("land: FlowField", map -> table.inBoth("field", map, Variant.LAND.name()), "", "");
  }

  private void row(String label, Function<String, List<Job>> jobs, Object before, Object now) {
    List<Figure> speeds =
        maps.stream()
            .map(map -> timer.race(ROUNDS, jobs.apply(map)))
            .map(times -> times.get(0).over(times.get(1)))
            .toList();
    report.row(label, Figure.geometricMean(speeds), Figure.lowest(speeds), before, now);
  }

  /** Calls a method of {@link Release} in each loader. */
  private List<Job> inBoth(String method, Object... arguments) {
    Class<?>[] types = Stream.of(arguments).map(Object::getClass).toArray(Class<?>[]::new);
    List<Job> jobs = new ArrayList<>();
    for (ClassLoader loader : loaders) {
      try {
        Class<?> release = loader.loadClass(Release.class.getName());
        jobs.add(
            ((DoubleSupplier) release.getMethod(method, types).invoke(null, arguments))
                ::getAsDouble);
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException("cannot run " + method + " in both releases", e);
      }
    }
    return jobs;
  }

  private static ClassLoader loader(String classPath) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (String entry : classPath.split(File.pathSeparator)) {
      urls.add(new File(entry).toURI().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }
}
