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

  <artifactId>rookway-tiled</artifactId>
  <name>Rookway tiled</name>
  <description>Tiled maps, JSON arrays, and the one call that reads any map.</description>

  <dependencies>
    <dependency>
      <groupId>dev.rookway</groupId>
      <artifactId>rookway-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>2.23.0</version>
    </dependency>
    <dependency>
      <groupId>io.airlift</groupId>
      <artifactId>aircompressor</artifactId>
      <version>2.0.3</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <!-- For aircompressor, which has no module name that could be required. -->
              <compilerArgs combine.children="append">
                <arg>--add-reads=dev.rookway.tiled=ALL-UNNAMED</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
