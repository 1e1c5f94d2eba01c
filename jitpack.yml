# JitPack's own JDK and Maven are older than the 17 and 3.6.3 that the build needs.
jdk:
  - openjdk17
before_install:
  - sdk install maven 3.9.9
  - sdk use maven 3.9.9
install:
  - mvn -B install -DskipTests
  - mvn -B -f gdx install -DskipTests
