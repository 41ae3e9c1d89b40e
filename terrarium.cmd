@echo off
rem Builds Terrarium if its jar is missing or older than its source, then runs it.
setlocal
set "root=%~dp0"
set "launcher=%root%target\launcher"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
if not defined JAVA_HOME call :need java.exe "a JDK, version 17 or later"
if errorlevel 2 exit /b 2

rem Windows cannot replace a jar that is in use, so each build has its own, which this file names.
set "build="
if exist "%launcher%\current.txt" set /p build=<"%launcher%\current.txt"
if not exist "%launcher%\%build%.jar" goto build
"%java%" -XX:TieredStopAtLevel=1 -cp "%launcher%\%build%.jar" terrarium.cli.StaleJar "%root%." "%launcher%\%build%.started"
if not errorlevel 1 goto run

:build
call :need mvn.cmd "Maven 3.8 or later"
if errorlevel 2 exit /b 2
call :need npm.cmd "Node 20 or later"
if errorlevel 2 exit /b 2
echo Building Terrarium. The first build downloads its libraries, and takes a minute or two. 1>&2
if not exist "%launcher%" mkdir "%launcher%"
del /q "%launcher%\build-*" >nul 2>nul
set "build=build-%RANDOM%%RANDOM%"
echo started>"%launcher%\%build%.started"
if not exist "%launcher%\%build%.started" goto unwritable
call mvn --batch-mode --quiet --file "%root%pom.xml" -P-cluster -Dquick package 1>&2
if errorlevel 1 goto failed
copy /y "%root%cli\target\terrarium.jar" "%launcher%\%build%.jar" >nul
rem One short match teaches the JVM which classes to keep ready, which shortens every later start.
"%java%" -XX:+UseSerialGC "-XX:ArchiveClassesAtExit=%launcher%\%build%.jsa" -XX:TieredStopAtLevel=1 -cp "%launcher%\%build%.jar" terrarium.cli.ClassArchiveRun >nul 2>nul
>"%launcher%\current.txt" echo %build%

:run
rem Most commands are over before the optimising compiler could repay its work, so it starts late.
"%java%" -XX:+UseSerialGC -XX:-UsePerfData "-XX:SharedArchiveFile=%launcher%\%build%.jsa" -Xlog:disable -XX:Tier4InvocationThreshold=30000 -XX:Tier4MinInvocationThreshold=10000 -XX:Tier4CompileThreshold=100000 -XX:Tier4BackEdgeThreshold=200000 -XX:-OmitStackTraceInFastThrow "-Dterrarium.command=%~0" %JAVA_OPTS% -jar "%launcher%\%build%.jar" %*
exit /b %errorlevel%

:failed
echo terrarium: the build failed; its output is above 1>&2
exit /b 2

:unwritable
echo terrarium: cannot write "%launcher%" to build there 1>&2
exit /b 3

:need
if not "%~$PATH:1"=="" exit /b 0
echo terrarium: %1 was not found; install %~2 1>&2
exit /b 2
