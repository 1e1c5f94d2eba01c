package io.github.tilepath.examples.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.tilepath.Grid;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/** Compiles the Java that the playground shows, with nothing added, and runs it. */
public final class ShownProgram {
  private ShownProgram() {}

  /** Returns what the program prints, with a point as the decimal mark in every locale. */
  public static String run(String java, Path folder) throws Exception {
    Path source = Files.writeString(folder.resolve("Demo.java"), java);
    String library =
        Path.of(Grid.class.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
    String[] options = {"-proc:none", "-nowarn", "--release", "8", "-cp", library, source + ""};
    assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, options), java);
    PrintStream out = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, Grid.class.getClassLoader())) {
      Method main = loader.loadClass("Demo").getMethod("main", String[].class);
      main.setAccessible(true);
      System.setOut(new PrintStream(printed));
      main.invoke(null, (Object) new String[0]);
    } finally {
      System.setOut(out);
    }
    return printed.toString().strip().replace(',', '.');
  }
}
