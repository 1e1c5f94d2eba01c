package io.github.tilepath.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** The parts of a run. */
public enum Section {
  REPLAYS,
  PEERS,
  CHOICE,
  TAILS,
  RELEASE,
  WALLS,
  OPTIONS,
  FRAMES,
  GROWTH,
  CORE,
  MEMORY,
  CROWD;

  /** Runs the sections in this JVM, as {@link Main} asks it to, or a profiler. */
  public static void main(String[] args) throws IOException {
    Run run = Run.parse(args);
    for (Section section : run.sections()) {
      section.print(run, new Report(section.file()));
    }
  }

  Path file() {
    return Run.RESULTS.resolve("sections").resolve(this + ".md");
  }

  private void print(Run run, Report report) throws IOException {
    switch (this) {
      case REPLAYS -> ReplayTable.print(run, report);
      case CHOICE -> ChoiceTable.print(run, report);
      case PEERS -> new PeerTables(run, report).print();
      case TAILS -> TailTables.print(run, report);
      case RELEASE -> ReleaseTable.print(run, report);
      case WALLS -> WallTable.print(run, report);
      case OPTIONS -> OptionTable.print(run, report);
      case FRAMES -> FrameTables.print(run, report);
      case GROWTH -> GrowthTable.print(run, report);
      case CORE -> CoreTables.print(run, report);
      case MEMORY -> Memory.print(report, run.city());
      case CROWD -> CrowdTables.print(run, report);
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
