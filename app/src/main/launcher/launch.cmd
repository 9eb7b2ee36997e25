@echo off
rem What the Windows launchers share. They set MASKWRIGHT_JAVA, and MASKWRIGHT_APP to the folder that holds this file.
rem They jump here without CALL, which would expand the percent signs of a URL a second time.
set "MASKWRIGHT_WINDOW="
if [%1]==[] set MASKWRIGHT_WINDOW="@%MASKWRIGHT_APP%\window.options"
"%MASKWRIGHT_JAVA%" "@%MASKWRIGHT_APP%\jvm.options" %MASKWRIGHT_WINDOW% %MASKWRIGHT_JAVA_OPTIONS% -cp "%MASKWRIGHT_APP%\maskwright.jar;%MASKWRIGHT_APP%\lib\*" io.maskwright.app.Main %*
exit /b %ERRORLEVEL%
