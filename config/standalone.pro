# ProGuard's rules for the standalone jar. They remove the parts of fastutil that Tilepath does not
# use, and keep all of Tilepath's own.
-keep class !io.github.tilepath.internal.fastutil.**,** { *; }
-keepattributes *
-dontoptimize
-dontobfuscate

# The platform's classes come from RoboVM's runtime, because not every JDK has a copy that ProGuard
# can read. That runtime lacks Java 8's types, which fastutil names and Tilepath never uses.
-dontwarn java.**,org.jspecify.**,io.github.tilepath.internal.fastutil.**
-dontnote
