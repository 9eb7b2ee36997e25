@echo off
rem Builds this system's packages into packaging\target\packages. Arguments choose among them: archive, installer, image.
setlocal
cd /d "%~dp0"
call mvn -B -q -f ..\pom.xml -Dquick -Dmaven.test.skip -pl packaging -am package || exit /b 1
set "MASKWRIGHT_JAVA=java"
if defined JAVA_HOME set "MASKWRIGHT_JAVA=%JAVA_HOME%\bin\java.exe"
"%MASKWRIGHT_JAVA%" -cp target\classes io.maskwright.packaging.Packager %*
