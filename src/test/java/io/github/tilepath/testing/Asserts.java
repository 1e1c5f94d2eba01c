package io.github.tilepath.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import io.github.tilepath.GridPath;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.function.Executable;

/** Assertions that several suites need. */
public final class Asserts {
  private Asserts() {}

  public static void assertRefused(
      Class<? extends Throwable> type, String messagePart, Executable call) {
    String message = assertThrows(type, call).getMessage();
    assertTrue(message.contains(messagePart), message);
  }

  public static void assertBadValue(String messagePart, Executable call) {
    assertRefused(IllegalArgumentException.class, messagePart, call);
  }

  public static void assertOutside(String messagePart, Executable call) {
    assertRefused(IndexOutOfBoundsException.class, messagePart, call);
  }

  public static void assertSameAnswer(GridPath expected, GridPath actual) {
    assertEquals(expected.toString(), actual.toString());
    assertEquals(expected.expansions(), actual.expansions(), "expansions");
  }

  public static void assertAtMost(double most, double actual, String what) {
    assertTrue(actual <= most, () -> what + ": " + actual + ", but at most " + most + " may be");
  }

  /** Checks the best of a few warm runs, because the JVM itself allocates while it compiles. */
  public static void assertNoGarbage(Runnable work) {
    work.run();
    long least = Long.MAX_VALUE;
    for (int i = 0; i < 5; i++) {
      least = Math.min(least, allocatedBy(work));
    }
    assertEquals(0, least, "bytes allocated");
  }

  public static long allocatedBy(Runnable work) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    work.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }
}
