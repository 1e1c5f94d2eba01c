package io.github.tilepath;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.tilepath.replay.Digests;
import io.github.tilepath.testing.ChildJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

/** Lockstep games need the same answers on every JVM and every thread. */
public class DeterminismTest {
  /** If a change of the library alters a line, it alters the replays of games that use it. */
  private static final String RECORDED = "src/test/resources/digests.txt";

  static void assertRecorded(String digests) throws IOException {
    assertEquals(
        Files.readAllLines(Path.of(RECORDED)),
        digests.lines().toList(),
        "if the change is meant, put what mvn -q test-compile exec:java@digests prints in "
            + RECORDED);
  }

  @Test
  void thisJvmGivesTheRecordedDigests() throws IOException {
    assertRecorded(Digests.compute());
  }

  public static void main(String[] args) {
    System.out.println(Digests.sample());
  }

  @Test
  void theInterpreterAloneAgreesWithTheCompiler() throws Exception {
    assertEquals(Digests.sample(), ChildJvm.run(DeterminismTest.class, "-Xint"));
  }

  @Test
  void manyThreadsOnOneGridGiveTheSingleThreadedAnswers() throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(8);
    try {
      for (int seed = 0; seed < Digests.WORLDS; seed += 3) {
        Callable<String> reader = Digests.readerOfOneGrid(seed);
        List<Future<String>> results = threads.invokeAll(Collections.nCopies(16, reader));
        String expected = Digests.readerOfOneGrid(seed).call();
        for (Future<String> result : results) {
          assertEquals(expected, result.get());
        }
      }
    } finally {
      threads.shutdown();
    }
  }
}
