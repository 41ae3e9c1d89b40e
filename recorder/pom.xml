<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>terrarium</groupId>
    <artifactId>terrarium</artifactId>
    <version>${revision}</version>
  </parent>
  <artifactId>terrarium-recorder</artifactId>
  <description>Writes, reads and checks replay files.</description>

  <properties>
    <!-- Hostile files must be refused within this heap. -->
    <argLine>-Xmx256m</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>terrarium</groupId>
      <artifactId>terrarium-proto</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>terrarium</groupId>
      <artifactId>terrarium-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- For the test kit. A game's own project brings it. -->
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
      <version>3.0.1</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <version>3.6.1</version>
    </dependency>
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
      <version>2.0.0.1</version>
    </dependency>
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <version>1.6.0-1</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- A Python starter carries the package's own module. -->
      <resource>
        <directory>../python/src/terrarium</directory>
        <targetPath>terrarium/scaffold</targetPath>
        <includes>
          <include>seat.py</include>
        </includes>
      </resource>
    </resources>
  </build>

  <profiles>
    <profile>
      <id>conformance</id>
      <activation>
        <property>
          <name>terrarium.reference</name>
        </property>
      </activation>
      <properties>
        <!-- The slow simulations do repay the optimising compiler, and use every core. -->
        <test.jvm.options>-XX:+UseParallelGC</test.jvm.options>
      </properties>
    </profile>
  </profiles>
</project>
