@echo off
rem Starts Maskwright on its own Java runtime.
setlocal
set "MASKWRIGHT_APP=%~dp0..\app"
set "MASKWRIGHT_JAVA=%~dp0..\runtime\bin\java.exe"
"%MASKWRIGHT_APP%\launch.cmd" %*
