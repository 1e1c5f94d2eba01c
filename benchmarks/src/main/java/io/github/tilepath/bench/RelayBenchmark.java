package io.github.tilepath.bench;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Times a list of heats in one JVM, a job to each iteration. A JVM for each figure would spend most
 * of its time warming up, and would compile each solver as if a game used no other.
 */
@State(Scope.Thread)
public class RelayBenchmark {
  /** Each heat's jobs run in order, {@code rounds} times over. */
  record Plan(List<Heat> heats, int rounds, Effort effort) implements Serializable {
    int iterations() {
      return rounds * heats.stream().mapToInt(Heat::size).sum();
    }

    void write(Path file) throws IOException {
      try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(file))) {
        out.writeObject(this);
      }
    }
  }

  /** Written by {@link Timer}. */
  @Param("")
  public String planFile;

  private Plan plan;
  private Iterator<Heat> heats;
  private List<Job> jobs = List.of();
  private int turn;
  private Job job;

  @Setup(Level.Trial)
  public void warmUp() throws IOException, ClassNotFoundException {
    try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(Path.of(planFile)))) {
      plan = (Plan) in.readObject();
    }
    heats = plan.heats.iterator();
    plan.heats.get(0).warmUpJvm(plan.effort.warmUpMillis);
  }

  @Setup(Level.Iteration)
  public void nextJob() {
    if (jobs.isEmpty()) {
      jobs = heats.next().setUp();
      jobs.forEach(Job::warmUp);
      turn = 0;
      if (plan.effort != Effort.SMOKE) {
        // Otherwise a job would pay for moving what was just built.
        System.gc();
      }
    }
    job = jobs.get(turn++ % jobs.size());
  }

  @TearDown(Level.Iteration)
  public void endJob() {
    if (turn == plan.rounds * jobs.size()) {
      jobs.forEach(Job::check);
      jobs = List.of();
      job = null;
    }
  }

  @Benchmark
  public double run() {
    return job.run();
  }
}
