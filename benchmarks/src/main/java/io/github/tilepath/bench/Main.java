package io.github.tilepath.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Runs each section in a JVM of its own, so that none can spoil or lose another's figures. */
public final class Main {
  /** This only catches a hang. On a busy machine, a healthy section can take over 12 minutes. */
  private static final int MOST_MINUTES = 60;

  private Main() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Run run;
    try {
      run = Run.parse(args);
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage() + "\n" + Run.USAGE);
      System.exit(2);
      return;
    }
    StringBuilder results = new StringBuilder();
    boolean passed = true;
    for (Section section : run.sections()) {
      Files.deleteIfExists(section.file());
      long start = System.nanoTime();
      boolean ok = fork(section, args);
      results.append(Files.exists(section.file()) ? Files.readString(section.file()) : "");
      results.append(ok ? "" : "\nThe section " + section + " failed.\n");
      Files.writeString(Run.RESULTS.resolve("results.md"), results);
      System.err.printf(
          Locale.ROOT,
          "(%s %s %.0f s)%n",
          section,
          ok ? "took" : "FAILED after",
          (System.nanoTime() - start) / 1e9);
      passed &= ok;
    }
    System.exit(passed ? 0 : 1);
  }

  private static boolean fork(Section section, String[] args)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Section.class.getName()));
    command.addAll(List.of(args));
    command.add("--only=" + section);
    Process process = new ProcessBuilder(command).inheritIO().start();
    if (!process.waitFor(MOST_MINUTES, TimeUnit.MINUTES)) {
      System.err.println(
          "The section " + section + " was stopped at its limit of " + MOST_MINUTES + " minutes.");
      process.destroyForcibly();
    }
    return process.waitFor() == 0;
  }
}
