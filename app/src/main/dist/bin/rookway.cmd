@echo off
rem Runs Rookway from an unpacked archive.
setlocal
set "ROOKWAY_JAVA=java"
if defined JAVA_HOME set "ROOKWAY_JAVA=%JAVA_HOME%\bin\java"
"%ROOKWAY_JAVA%" -XX:-UsePerfData -XX:MaxRAMPercentage=75 -Djava.awt.headless=true -Dsun.misc.unsafe.memory.access=allow %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.rookway.app.Main %*
if errorlevel 9009 (
  echo rookway: Java 17 or newer is needed; put java on the PATH, or set JAVA_HOME 1>&2
  exit /b 3
)
exit /b %ERRORLEVEL%
