package io.github.tilepath;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.tilepath.replay.Digests;
import io.github.tilepath.testing.ChildJvm;
import it.unimi.dsi.fastutil.HashCommon;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/**
 * Android before API 24 and RoboVM lack Java 8's types. Animal Sniffer checks our own calls; this
 * checks what they load, fastutil's supertypes included.
 */
public class OldRuntimeTest {
  private static final Pattern MISSING =
      Pattern.compile("java\\.util\\.(function\\.|stream\\.|Spliterator|PrimitiveIterator).*");
  private static final Pattern USE = Pattern.compile("(\\S+) +-> ((io\\.github|it\\.unimi)\\S+)");

  private static final class OldRuntime extends URLClassLoader {
    OldRuntime() {
      super(
          new URL[] {home(Grid.class), home(HashCommon.class), home(Digests.class)},
          getPlatformClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (MISSING.matcher(name).matches()) {
        throw new ClassNotFoundException(name);
      }
      return super.loadClass(name, resolve);
    }
  }

  private static URL home(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }

  public static void main(String[] args) throws Exception {
    try (OldRuntime runtime = new OldRuntime()) {
      System.out.println(
          runtime.loadClass(Digests.class.getName()).getMethod("compute").invoke(null));
    }
  }

  /** Those runtimes fail on a missing type when it is used, and the JVM's verifier before that. */
  @Test
  void everyPackageGivesTheRecordedDigests() throws Exception {
    DeterminismTest.assertRecorded(ChildJvm.run(OldRuntimeTest.class, "-Xverify:none"));
  }

  @Test
  void fastutilsMapsDoNotLoad() throws IOException {
    try (OldRuntime runtime = new OldRuntime()) {
      assertThrows(
          NoClassDefFoundError.class,
          () -> runtime.loadClass("it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap"));
    }
  }

  /** This reaches the code that no replay happens to run. */
  @Test
  void everyClassThatTheLibraryNamesLoads() throws Exception {
    List<String> faults = new ArrayList<>();
    List<MatchResult> uses = USE.matcher(libraryDependencies()).results().toList();
    assertFalse(uses.isEmpty());
    try (OldRuntime runtime = new OldRuntime()) {
      for (MatchResult use : uses) {
        try {
          runtime.loadClass(use.group(2));
        } catch (NoClassDefFoundError e) {
          faults.add(use.group(1) + " uses " + use.group(2) + ", which needs " + e.getMessage());
        }
      }
    }
    assertEquals(List.of(), faults);
  }

  @Test
  void aPathsIteratorNeedsNoDefaultMethod() throws NoSuchMethodException {
    Iterator<Cell> cells = new GridPath().iterator();
    assertEquals(cells.getClass(), cells.getClass().getMethod("remove").getDeclaringClass());
  }

  /** Has a line "user -> used" for each pair of classes. */
  private static String libraryDependencies() throws URISyntaxException {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    String classes = Path.of(home(Grid.class).toURI()).resolve("io").toString();
    ToolProvider jdeps = ToolProvider.findFirst("jdeps").orElseThrow();
    assertEquals(0, jdeps.run(out, out, "-verbose:class", "-filter:none", classes), text::toString);
    return text.toString();
  }
}
