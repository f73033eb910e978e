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

  <artifactId>rookway-native</artifactId>
  <name>Rookway native judge</name>
  <description>The judge command as a program of its own, compiled through C.</description>

  <dependencies>
    <dependency>
      <groupId>dev.rookway</groupId>
      <artifactId>rookway-judge</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.rookway</groupId>
      <artifactId>rookway-teavm</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>dev.rookway.nativejudge.build.NativeBuilder</mainClass>
              <arguments>
                <argument>${project.basedir}/src/main/c/judge.c</argument>
                <argument>${project.build.directory}/native</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
