<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kickabout</groupId>
    <artifactId>kickabout</artifactId>
    <version>0.1.0</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>kickabout-match</artifactId>
  <description>Puts players, eyes, a world and a recorder together, runs them and judges the result.</description>

  <dependencies>
    <dependency>
      <groupId>dev.kickabout</groupId>
      <artifactId>kickabout-agent</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.kickabout</groupId>
      <artifactId>kickabout-simulator</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.kickabout</groupId>
      <artifactId>kickabout-leagues</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.kickabout</groupId>
      <artifactId>kickabout-vision</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.kickabout</groupId>
      <artifactId>kickabout-replay</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>
</project>
