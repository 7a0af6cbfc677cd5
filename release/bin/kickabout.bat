@echo off
rem Runs Kickabout from the jars in ..\lib.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "TUNING=-XX:+UseSerialGC -Xms32m"
for %%C in (drill tournament tune) do if "%~1"=="%%C" set "TUNING=-XX:+UseParallelGC -Xmn128m -XX:InitialRAMPercentage=0"
set "JARS=%~dp0..\lib\*"
if defined KICKABOUT_CLASSPATH set "JARS=%JARS%;%KICKABOUT_CLASSPATH%"
"%JAVA%" %TUNING% %KICKABOUT_JAVA_OPTIONS% -cp "%JARS%" dev.kickabout.cli.Main %*
exit /b %ERRORLEVEL%
