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
  <artifactId>terrarium-cli</artifactId>
  <description>The command line, and the packaged application.</description>

  <properties>
    <!-- These orders start the longest classes early, so that both forks finish together. -->
    <surefire.runOrder>reversealphabetical</surefire.runOrder>
    <failsafe.runOrder>alphabetical</failsafe.runOrder>
  </properties>

  <dependencies>
    <dependency>
      <groupId>terrarium</groupId>
      <artifactId>terrarium-viewer-server</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>terrarium</groupId>
      <artifactId>terrarium-samples</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit5</artifactId>
      <version>1.5.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- new-player hands these sources, and the Javadoc below, to a student's IDE. -->
      <resource>
        <directory>../engine/src/main/java</directory>
        <targetPath>META-INF/terrarium-sources</targetPath>
        <excludes>
          <exclude>terrarium/host/**</exclude>
        </excludes>
      </resource>
      <resource>
        <directory>../recorder/src/main/java</directory>
        <targetPath>META-INF/terrarium-sources</targetPath>
        <includes>
          <include>terrarium/check/*</include>
          <include>terrarium/replay/*</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/terrarium.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                  </excludes>
                </filter>
                <!-- UpgradePicocli has copied them. -->
                <filter>
                  <artifact>info.picocli:picocli</artifact>
                  <excludes>
                    <exclude>picocli/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ApacheNoticeResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>terrarium.cli.Main</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <Multi-Release>true</Multi-Release>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>starter-javadoc</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/javadoc</executable>
              <arguments>
                <argument>-J-XX:TieredStopAtLevel=1</argument>
                <argument>-quiet</argument>
                <argument>-notimestamp</argument>
                <argument>-noindex</argument>
                <argument>-Xdoclint:none</argument>
                <argument>-encoding</argument>
                <argument>UTF-8</argument>
                <argument>-d</argument>
                <argument>${project.build.outputDirectory}/META-INF/terrarium-javadoc</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>-sourcepath</argument>
                <argument>${project.build.outputDirectory}/META-INF/terrarium-sources</argument>
                <argument>-subpackages</argument>
                <!-- All of them: Java 17's tool fails on a source that it finds and is not to document. -->
                <argument>terrarium:lunch:slather</argument>
              </arguments>
            </configuration>
          </execution>
          <execution>
            <id>upgrade-picocli</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <commandlineArgs>-XX:TieredStopAtLevel=1 -classpath %classpath terrarium.cli.UpgradePicocli target/classes</commandlineArgs>
            </configuration>
          </execution>
          <!-- As the launcher does: the common commands list the classes to keep ready for later JVMs. -->
          <execution>
            <id>class-archive</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <commandlineArgs>${test.jvm.options} -Xlog:disable -XX:ArchiveClassesAtExit=terrarium.jsa -cp "${project.build.directory}/terrarium.jar" terrarium.cli.ClassArchiveRun</commandlineArgs>
              <workingDirectory>${project.build.directory}</workingDirectory>
              <outputFile>${project.build.directory}/class-archive.log</outputFile>
              <skip>${skipTests}</skip>
            </configuration>
          </execution>
          <!-- The browser tests live with the viewer, and run here because they need the packaged jar. -->
          <execution>
            <id>browser-tests</id>
            <phase>integration-test</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>npm</executable>
              <commandlineArgs>test</commandlineArgs>
              <workingDirectory>${project.basedir}/../web</workingDirectory>
              <environmentVariables>
                <JDK_JAVA_OPTIONS>-Xlog:disable "-XX:SharedArchiveFile=${project.build.directory}/terrarium.jsa"</JDK_JAVA_OPTIONS>
              </environmentVariables>
              <skip>${skipTests}</skip>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
