@echo off
rem Starts Maskwright from a checkout on Windows, and builds it first if its sources have changed.
setlocal
set "MASKWRIGHT_JAVA=java"
if defined JAVA_HOME set "MASKWRIGHT_JAVA=%JAVA_HOME%\bin\java.exe"
"%MASKWRIGHT_JAVA%" -version >nul 2>&1 || (
  echo maskwright: Java was not found. Install JDK 17 or later, or correct JAVA_HOME. 1>&2
  exit /b 1
)
set "MASKWRIGHT_BUILD="
pushd "%~dp0"
for /f "delims=" %%b in ('call "%MASKWRIGHT_JAVA%" -XX:TieredStopAtLevel^=1 scripts\CheckoutBuild.java') do set "MASKWRIGHT_BUILD=%%b"
popd
if not defined MASKWRIGHT_BUILD exit /b 1
set "MASKWRIGHT_APP=%~dp0target\launcher\%MASKWRIGHT_BUILD%"
"%MASKWRIGHT_APP%\launch.cmd" %*
