<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rookway</groupId>
    <artifactId>rookway-parent</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>rookway-bench</artifactId>
  <name>Rookway benchmark</name>
  <description>Rookway beside a C++ baseline and two Java libraries. Start it with bench/run.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <!-- JMH's processor leaves some annotations unclaimed, which is no fault. -->
    <lint.options>-Xlint:all,-processing</lint.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.rookway</groupId>
      <artifactId>rookway-judge</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.rookway</groupId>
      <artifactId>rookway-tiled</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>1.37</version>
    </dependency>
    <dependency>
      <groupId>org.jgrapht</groupId>
      <artifactId>jgrapht-core</artifactId>
      <version>1.5.3</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-ai</artifactId>
      <version>1.8.2</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>1.37</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
