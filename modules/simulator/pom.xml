<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kickabout</groupId>
    <artifactId>kickabout</artifactId>
    <version>0.1.0</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>kickabout-simulator</artifactId>
  <description>Seeded worlds to play in: scenes, physics, senses and referees.</description>

  <dependencies>
    <dependency>
      <groupId>dev.kickabout</groupId>
      <artifactId>kickabout-rules</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.kickabout</groupId>
      <artifactId>kickabout-game</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.kickabout</groupId>
      <artifactId>kickabout-bodies</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>../../scenes</directory>
        <targetPath>dev/kickabout/scenes</targetPath>
      </resource>
    </resources>
  </build>
</project>
