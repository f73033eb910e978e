@echo off
rem Runs Rookway from an unpacked archive.
setlocal
set "ROOKWAY_JAVA=java"
if defined JAVA_HOME if exist "%JAVA_HOME%\bin\java.exe" set "ROOKWAY_JAVA=%JAVA_HOME%\bin\java.exe"

rem A JVM's own complaints go to standard error. Its crash report cannot, so that is turned off.
set "ROOKWAY_OPTIONS=-Xlog:disable -XX:+DisplayVMOutputToStderr -XX:+SuppressFatalErrorMessage -XX:-CreateCoredumpOnCrash"
set "ROOKWAY_OPTIONS=%ROOKWAY_OPTIONS% -XX:MaxRAMPercentage=75 -Djava.awt.headless=true -Dsun.misc.unsafe.memory.access=allow"

rem Rookway writes UTF-8, which is code page 65001. Without the redirection, chcp eats the input.
set "ROOKWAY_PAGE="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul 2^>nul') do set "ROOKWAY_PAGE=%%p"
if defined ROOKWAY_PAGE chcp 65001 <nul >nul
"%ROOKWAY_JAVA%" %ROOKWAY_OPTIONS% -Drookway.launcher.offset=100 %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.rookway.app.Main %*
set /a "ROOKWAY_STATUS=%ERRORLEVEL% - 100"
if defined ROOKWAY_PAGE chcp %ROOKWAY_PAGE% <nul >nul

rem Any other status is not Rookway's but Java's. 30 is what is left of 130, for Ctrl-C.
if %ROOKWAY_STATUS% geq 0 if %ROOKWAY_STATUS% leq 3 exit /b %ROOKWAY_STATUS%
if %ROOKWAY_STATUS% equ 30 exit /b 130
echo rookway: Java could not start, or crashed. Java 17 or newer is needed, in JAVA_HOME or on the PATH; check JAVA_OPTS and JAVA_TOOL_OPTIONS too. 1>&2
exit /b 3
