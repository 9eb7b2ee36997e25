<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.maskwright</groupId>
    <artifactId>maskwright</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>maskwright-spark</artifactId>
  <description>The Spark add-on: a driver in a process of its own, which shares no library with Maskwright.</description>

  <properties>
    <spark.version>4.3.0</spark.version>
    <add-on.folder>${project.build.directory}/add-on</add-on.folder>
  </properties>

  <dependencyManagement>
    <dependencies>
      <!-- Spark's Jackson, in place of Maskwright's. -->
      <dependency>
        <groupId>com.fasterxml.jackson</groupId>
        <artifactId>jackson-bom</artifactId>
        <version>2.21.2</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.13</artifactId>
      <version>${spark.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>maskwright-spark</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <outputDirectory>${add-on.folder}</outputDirectory>
          <forceCreation>true</forceCreation>
          <archive>
            <manifest>
              <mainClass>io.maskwright.spark.Driver</mainClass>
              <addClasspath>true</addClasspath>
              <classpathPrefix>jars/</classpathPrefix>
            </manifest>
            <manifestEntries>
              <Add-Opens>java.base/java.lang java.base/java.lang.invoke java.base/java.lang.reflect java.base/java.io java.base/java.net java.base/java.nio java.base/java.util java.base/java.util.concurrent java.base/java.util.concurrent.atomic java.base/jdk.internal.ref java.base/sun.nio.ch java.base/sun.nio.cs java.base/sun.security.action</Add-Opens>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputDirectory>${add-on.folder}/jars</outputDirectory>
              <silent>true</silent>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
