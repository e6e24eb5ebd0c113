<?xml version="1.0" encoding="UTF-8"?>
<!-- Packaging. Maven runs these targets in the dist, installer and bench profiles, and passes its properties. -->
<project name="dist" xmlns:if="ant:if">
  <property name="stage" location="${project.build.directory}/stage"/>
  <property name="dist" location="${project.build.directory}/dist"/>
  <property name="runtime" location="${stage}/runtime"/>
  <property name="jdk" location="${java.home}/bin"/>

  <condition property="windows" value="true"><os family="windows"/></condition>
  <condition property="mac" value="true"><os family="mac"/></condition>
  <condition property="linux" value="true"><os name="Linux"/></condition>

  <!-- A property keeps its first value, so each platform's own come before the Linux ones. -->
  <property if:set="windows" name="icon" value="${stage}/snapjaw.ico"/>
  <property if:set="windows" name="natives" value="${runtime}/bin"/>
  <property if:set="windows" name="launcher" value="${dist}/snapjaw/snapjaw-cli.exe"/>
  <property if:set="mac" name="icon" value="${stage}/snapjaw.icns"/>
  <property if:set="mac" name="app" value="snapjaw.app"/>
  <property if:set="mac" name="launcher" value="${dist}/snapjaw.app/Contents/MacOS/snapjaw"/>
  <property name="icon" value="${stage}/snapjaw.png"/>
  <property name="natives" value="${runtime}/lib"/>
  <property name="app" value="snapjaw"/>
  <property name="launcher" value="${dist}/snapjaw/bin/snapjaw"/>

  <presetdef name="jpackage">
    <exec executable="${jdk}/jpackage" failonerror="true">
      <arg line="--name snapjaw --vendor Snapjaw --app-version ${project.version}"/>
      <arg value="--description"/><arg value="${project.description}"/>
      <arg value="--icon"/><arg file="${icon}"/>
      <arg value="--dest"/><arg file="${dist}"/>
    </exec>
  </presetdef>

  <presetdef name="tool">
    <java fork="true" failonerror="true" classpath="${tool.path}">
      <jvmarg line="${jvm.native} ${jvm.unsafe} -Djava.awt.headless=true"/>
      <sysproperty key="snapjaw.data" file="${stage}/app/app-data"/>
    </java>
  </presetdef>

  <target name="gather">
    <delete dir="${stage}"/>
    <delete dir="${dist}"/>
    <mkdir dir="${app.data}"/>
    <copy todir="${stage}/javafx" flatten="true">
      <restrict><path path="${runtime.path}"/><name name="*javafx-*-${javafx.version}-*.jar"/></restrict>
    </copy>
    <copy todir="${stage}/app" flatten="true">
      <restrict>
        <path path="${runtime.path}"/>
        <name name="*.jar"/>
        <not><name name="*javafx-*-${javafx.version}*.jar"/></not>
        <not><name name="*sqlite-jdbc-*.jar"/></not>
      </restrict>
      <file file="${project.build.directory}/snapjaw.jar"/>
      <fileset dir="${basedir}" includes="LICENSE THIRD-PARTY.md"/>
    </copy>
    <!-- The driver has SQLite for two dozen platforms, and would copy one to the temporary folder at every start. -->
    <pathconvert property="sqlite.jar">
      <restrict><path path="${runtime.path}"/><name name="*sqlite-jdbc-*.jar"/></restrict>
    </pathconvert>
    <java classname="org.sqlite.util.OSInfo" classpath="${sqlite.jar}" fork="true" failonerror="true" outputproperty="sqlite.platform"/>
    <unzip src="${sqlite.jar}" dest="${stage}/app">
      <patternset includes="org/sqlite/native/${sqlite.platform}/*"/>
      <flattenmapper/>
    </unzip>
    <zip destfile="${stage}/app/sqlite-jdbc.jar"><zipfileset src="${sqlite.jar}" excludes="org/sqlite/native/**"/></zip>
    <copy todir="${stage}/app/app-data"><fileset dir="${app.data}"/></copy>
    <tool classname="snapjaw.dist.Icons"><arg file="${stage}"/></tool>
  </target>

  <target name="runtime" depends="gather">
    <exec executable="${jdk}/jlink" failonerror="true">
      <arg value="--module-path"/><arg file="${stage}/javafx"/>
      <arg line="--add-modules java.desktop,java.logging,java.sql,jdk.charsets,jdk.localedata,jdk.unsupported,javafx.controls,javafx.fxml"/>
      <arg line="--include-locales en,ko,zh --strip-java-debug-attributes --no-header-files --no-man-pages"/>
      <arg value="--exclude-resources=/javafx.graphics/*.so,/javafx.graphics/*.dll,/javafx.graphics/*.dylib"/>
      <arg value="--output"/><arg file="${runtime}"/>
    </exec>
    <!-- Left inside the modules, these would be copied to the player's home folder, and compared at every start. -->
    <unzip dest="${natives}" overwrite="false">
      <fileset dir="${stage}/javafx"/>
      <patternset includes="*.so *.dll *.dylib"/>
    </unzip>

    <!-- The class archive holds the JDK and JavaFX alone, so it stays valid wherever the app is copied. -->
    <tool classname="snapjaw.dist.Rehearsal">
      <jvmarg line="${jvm.headless}"/>
      <jvmarg value="-XX:DumpLoadedClassList=${stage}/classes.txt"/>
      <env key="SNAPJAW_HOME" file="${stage}/home"/>
      <arg file="${stage}/lobby.png"/>
    </tool>
    <exec executable="${runtime}/bin/java" failonerror="true" output="${stage}/archive.log">
      <arg line="-Xshare:dump -XX:+UseSerialGC"/>
      <arg value="-XX:SharedClassListFile=${stage}/classes.txt"/>
    </exec>
  </target>

  <target name="app" depends="runtime">
    <echo if:set="windows" file="${stage}/cli.properties" message="win-console=true"/>
    <jpackage>
      <arg line="--type app-image --main-jar snapjaw.jar --main-class snapjaw.Main"/>
      <arg value="--input"/><arg file="${stage}/app"/>
      <arg value="--runtime-image"/><arg file="${runtime}"/>
      <arg value="--java-options"/><arg value="${jvm.native},javafx.graphics ${jvm.unsafe}"/>
      <arg value="--java-options"/><arg value="${jvm.heap} -XX:-UsePerfData"/>
      <!-- glibc keeps what the compiler has freed, unless it is asked for it. -->
      <arg if:set="linux" value="--java-options"/>
      <arg if:set="linux" value="-XX:TrimNativeHeapInterval=3000"/>
      <arg value="--java-options"/><arg value="-Dsnapjaw.data=$$APPDIR/app-data"/>
      <arg value="--java-options"/><arg value="-Dorg.sqlite.lib.path=$$APPDIR"/>
      <arg if:set="windows" value="--add-launcher"/>
      <arg if:set="windows" value="snapjaw-cli=${stage}/cli.properties"/>
    </jpackage>
  </target>

  <target name="installer">
    <!-- The system's tar keeps the launcher executable; Windows has had one since 2018. -->
    <exec executable="tar" dir="${dist}" failonerror="true">
      <arg if:set="windows" line="-acf snapjaw-${project.version}.zip ${app}"/>
      <arg if:set="mac" line="-czf snapjaw-${project.version}.tar.gz ${app}"/>
      <arg if:set="linux" line="-czf snapjaw-${project.version}.tar.gz ${app}"/>
    </exec>
    <jpackage>
      <arg value="--app-image"/><arg file="${dist}/${app}"/>
      <arg value="--license-file"/><arg file="${basedir}/LICENSE"/>
      <arg if:set="windows" line="--win-menu --win-shortcut --win-per-user-install"/>
      <arg if:set="linux" line="--linux-shortcut --linux-menu-group Game --linux-app-category games"/>
      <arg if:set="linux" value="--resource-dir"/>
      <arg if:set="linux" file="${basedir}/config/linux"/>
    </jpackage>
  </target>

  <target name="bench">
    <tool classname="snapjaw.bench.Bench">
      <sysproperty key="bench.out" file="${project.build.directory}/bench.tsv"/>
      <sysproperty key="bench.launcher" file="${launcher}"/>
      <sysproperty key="bench.javafx" file="${stage}/javafx"/>
      <sysproperty key="bench.classes" path="${project.build.outputDirectory};${project.build.testOutputDirectory}"/>
      <sysproperty key="bench.window" value="${bench.window}"/>
      <jvmarg line="${jvm.heap}"/>
      <arg line="${bench.rows}"/>
    </tool>
  </target>
</project>
