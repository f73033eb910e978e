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

  <artifactId>rookway-formats</artifactId>
  <name>Rookway formats</name>
  <description>Decoding, text and Moving AI maps, and drawings.</description>

  <properties>
    <!-- This module passes on Message, which core exports to Rookway's own modules alone. -->
    <lint.options>-Xlint:all,-exports</lint.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.rookway</groupId>
      <artifactId>rookway-core</artifactId>
    </dependency>
  </dependencies>
</project>
