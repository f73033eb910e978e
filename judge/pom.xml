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

  <artifactId>rookway-judge</artifactId>
  <name>Rookway judge</name>
  <description>Contest problems: reading, answers, statements, test cases and shrinking.</description>

  <properties>
    <!-- This module passes on Message, which core exports to Rookway's own modules alone. -->
    <lint.options>-Xlint:all,-exports</lint.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.rookway</groupId>
      <artifactId>rookway-formats</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>${project.basedir}/src/main/build/EmbedProblems.java</argument>
                <argument>${project.basedir}/src/main/problems</argument>
                <argument>${project.build.directory}/generated-sources/problems</argument>
              </arguments>
              <sourceRoot>${project.build.directory}/generated-sources/problems</sourceRoot>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
