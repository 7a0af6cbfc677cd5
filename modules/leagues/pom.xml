<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kickabout</groupId>
    <artifactId>kickabout</artifactId>
    <version>0.1.0</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>kickabout-leagues</artifactId>
  <description>Drivers for league servers and other programs: their messages in, their commands out.</description>

  <dependencies>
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
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.hipparchus</groupId>
      <artifactId>hipparchus-stat</artifactId>
      <version>4.1</version>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
  <build>
    <resources>
      <resource>
        <directory>../../training/t1/skills</directory>
        <targetPath>dev/kickabout/t1</targetPath>
      </resource>
    </resources>
  </build>
</project>
