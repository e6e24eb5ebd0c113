<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>snapjaw</groupId>
  <artifactId>snapjaw</artifactId>
  <version>1.1.0</version>
  <name>Snapjaw</name>
  <description>An offline desktop arcade with five games.</description>

  <properties>
    <maven.compiler.release>21</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- The last line that runs on Java 21 and whose Arm build starts on glibc 2.36. -->
    <javafx.version>23.0.2</javafx.version>
    <ikonli.version>12.4.0</ikonli.version>
    <twelvemonkeys.version>3.14.0</twelvemonkeys.version>
    <!-- Generated files that ship beside the jars, so that they can be memory-mapped. -->
    <app.data>${project.build.directory}/app-data</app.data>
    <!-- JavaFX and SQLite use both; the property form is harmless on JDKs that predate the warning. -->
    <jvm.native>--enable-native-access=ALL-UNNAMED</jvm.native>
    <!-- A small heap that shrinks again; the defaults would keep every picture that a tour of the games has shown. -->
    <jvm.heap>-XX:+UseSerialGC -Xms64m -Xmx1g -Xmn24m -XX:MinHeapFreeRatio=15 -XX:MaxHeapFreeRatio=30 -XX:-ShrinkHeapInSteps ${jvm.soft}</jvm.heap>
    <!-- JavaFX pools its drawing buffers under soft references, which by default outlive any game. -->
    <jvm.soft>-XX:SoftRefLRUPolicyMSPerMB=0</jvm.soft>
    <jvm.unsafe>-Dsun.misc.unsafe.memory.access=allow</jvm.unsafe>
    <!-- Monocle clears its whole screen for each frame, so fewer frames make the tests quicker. -->
    <jvm.headless>-Dglass.platform=Monocle -Dmonocle.platform=Headless -Dprism.order=sw -Dheadless.geometry=3440x1440-32 -Djavafx.animation.pulse=30</jvm.headless>
    <test.groups>!proof</test.groups>
    <!-- The profiles of the same names bind these steps to a phase. -->
    <dist.phase>none</dist.phase>
    <installer.phase>none</installer.phase>
    <bench.phase>none</bench.phase>
    <!-- The benchmarks to run, with spaces between; empty for all. -->
    <bench.rows/>
    <bench.window>1280x720</bench.window>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-controls</artifactId>
      <version>${javafx.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-fxml</artifactId>
      <version>${javafx.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jbox2d</groupId>
      <artifactId>jbox2d-library</artifactId>
      <version>2.2.1.1</version>
    </dependency>
    <dependency>
      <groupId>org.kordamp.ikonli</groupId>
      <artifactId>ikonli-javafx</artifactId>
      <version>${ikonli.version}</version>
    </dependency>
    <dependency>
      <groupId>org.kordamp.ikonli</groupId>
      <artifactId>ikonli-fontawesome6-pack</artifactId>
      <version>${ikonli.version}</version>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf-fonts-inter</artifactId>
      <version>4.1</version>
      <!-- Only the font files are used. -->
      <exclusions>
        <exclusion>
          <groupId>com.formdev</groupId>
          <artifactId>flatlaf</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.github.weisj</groupId>
      <artifactId>jsvg</artifactId>
      <version>2.0.0</version>
    </dependency>
    <dependency>
      <groupId>com.twelvemonkeys.imageio</groupId>
      <artifactId>imageio-jpeg</artifactId>
      <version>${twelvemonkeys.version}</version>
    </dependency>
    <dependency>
      <groupId>com.twelvemonkeys.imageio</groupId>
      <artifactId>imageio-webp</artifactId>
      <version>${twelvemonkeys.version}</version>
    </dependency>
    <dependency>
      <groupId>net.coobird</groupId>
      <artifactId>thumbnailator</artifactId>
      <version>0.4.21</version>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <version>3.51.1.0</version>
    </dependency>
    <dependency>
      <groupId>dev.dirs</groupId>
      <artifactId>directories</artifactId>
      <version>26</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.21.4</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
      <version>1.14.1</version>
    </dependency>
    <!-- Commons CSV's classes refer to these, and -Xlint:all wants to see them. -->
    <dependency>
      <groupId>com.github.spotbugs</groupId>
      <artifactId>spotbugs-annotations</artifactId>
      <version>4.9.8</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.20.0</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.4</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.2</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-core</artifactId>
      <version>4.0.18</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>openjfx-monocle</artifactId>
      <version>21.0.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.4</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <finalName>snapjaw</finalName>
    <resources>
      <resource>
        <directory>resources</directory>
      </resource>
    </resources>

    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.4.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-antrun-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.3</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>build-helper-maven-plugin</artifactId>
          <version>3.6.1</version>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.15.0</version>
        <executions>
          <!-- The type checks apply to the source alone, not to tests and benchmarks. -->
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs>
                <arg>-Xlint:all</arg>
                <arg>-Werror</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
                <!-- Linking string concatenation at run time delays the first frame. -->
                <arg>-XDstringConcat=inline</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -Xep:RequireExplicitNullMarking:ERROR -XepOpt:NullAway:OnlyNullMarked=true -XepOpt:NullAway:JSpecifyMode=true -XepOpt:NullAway:ExcludedFieldAnnotations=javafx.fxml.FXML,picocli.CommandLine.Spec,picocli.CommandLine.Option,picocli.CommandLine.Parameters,picocli.CommandLine.Mixin -Xep:EnumOrdinal:OFF</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.49.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.13.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <!-- A few seconds, the first time only. -->
          <execution>
            <id>slide-table</id>
            <phase>process-classes</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>snapjaw.games.slide.solver.Tables</mainClass>
              <arguments>
                <argument>${app.data}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.5</version>
        <configuration>
          <groups>${test.groups}</groups>
          <!-- Window tests mostly wait for frames, and each process has its own screen. -->
          <forkCount>2</forkCount>
          <argLine>-Xmx1g ${jvm.soft} ${jvm.native} ${jvm.unsafe} ${jvm.headless} -Dtestfx.robot=glass -Dtestfx.headless=true -Djava.awt.headless=true</argLine>
          <systemPropertyVariables>
            <snapjaw.data>${app.data}</snapjaw.data>
          </systemPropertyVariables>
          <!-- No test may reach the developer's own saved games. -->
          <environmentVariables>
            <SNAPJAW_HOME>${project.build.directory}/test-home-${surefire.forkNumber}</SNAPJAW_HOME>
          </environmentVariables>
        </configuration>
      </plugin>

      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.0</version>
        <configuration>
          <archive>
            <manifest>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
          </archive>
        </configuration>
      </plugin>

      <!-- Benchmarks and packaging tools compile with the tests, so they never ship and never go stale. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>add-test-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>src/bench/java</source>
                <source>src/dist/java</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>dist</id>
            <phase>${dist.phase}</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="runtime.path" refid="maven.runtime.classpath"/>
                <property name="tool.path" refid="maven.test.classpath"/>
                <ant antfile="config/dist.xml" target="app"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>installer</id>
            <phase>${installer.phase}</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="runtime.path" refid="maven.runtime.classpath"/>
                <property name="tool.path" refid="maven.test.classpath"/>
                <ant antfile="config/dist.xml" target="installer"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>bench</id>
            <phase>${bench.phase}</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="runtime.path" refid="maven.runtime.classpath"/>
                <property name="tool.path" refid="maven.test.classpath"/>
                <ant antfile="config/dist.xml" target="bench"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <groupId>org.openjfx</groupId>
        <artifactId>javafx-maven-plugin</artifactId>
        <version>0.0.8</version>
        <configuration>
          <mainClass>snapjaw.Main</mainClass>
          <options>
            <option>--enable-native-access=ALL-UNNAMED,javafx.graphics</option>
            <option>${jvm.unsafe}</option>
            <option>${jvm.soft}</option>
          </options>
        </configuration>
      </plugin>

      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.6.0</version>
        <configuration>
          <java>
            <includes>
              <include>src/*/java/**/*.java</include>
            </includes>
            <palantirJavaFormat>
              <version>2.91.0</version>
            </palantirJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>13.5.0</version>
          </dependency>
        </dependencies>
        <configuration>
          <configLocation>config/checkstyle.xml</configLocation>
          <sourceDirectories>
            <sourceDirectory>src</sourceDirectory>
          </sourceDirectories>
          <includeResources>false</includeResources>
          <includeTestResources>false</includeTestResources>
          <consoleOutput>true</consoleOutput>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Runs the long proofs and soak tests in place of the quick tests. -->
    <profile>
      <id>proofs</id>
      <properties>
        <test.groups>proof</test.groups>
      </properties>
    </profile>
    <!-- The app, with its own Java, in target/dist. -->
    <profile>
      <id>dist</id>
      <properties>
        <dist.phase>package</dist.phase>
      </properties>
    </profile>
    <!-- The app, a portable archive of it, and the platform's installer. -->
    <profile>
      <id>installer</id>
      <properties>
        <dist.phase>package</dist.phase>
        <installer.phase>package</installer.phase>
      </properties>
    </profile>
    <!-- The app, and target/bench.tsv. Needs a display. -->
    <profile>
      <id>bench</id>
      <properties>
        <dist.phase>package</dist.phase>
        <bench.phase>verify</bench.phase>
      </properties>
    </profile>
  </profiles>
</project>
