<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kickabout</groupId>
    <artifactId>kickabout</artifactId>
    <version>0.1.0</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>kickabout-agent</artifactId>
  <description>The player's mind: world model, semantic map, executive, behaviours and jury.</description>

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
      <artifactId>kickabout-planner</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>../../playbooks</directory>
        <targetPath>dev/kickabout/playbooks</targetPath>
      </resource>
    </resources>
  </build>
</project>
