@echo off
rem Runs Kickabout from the jars in ..\lib.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "TUNING=-XX:+UseSerialGC -Xms32m"
for %%C in (drill tournament tune) do if "%~1"=="%%C" set "TUNING=-XX:+UseParallelGC -Xmn128m -XX:InitialRAMPercentage=0"
"%JAVA%" %TUNING% %KICKABOUT_JAVA_OPTIONS% -cp "%~dp0..\lib\*" dev.kickabout.cli.Main %*
exit /b %ERRORLEVEL%
