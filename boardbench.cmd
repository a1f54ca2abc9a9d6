@echo off
rem Builds Boardbench if it is missing or stale, and runs it. Only the program itself writes to standard output.
setlocal
set "BOARDBENCH_ROOT=%~dp0"
set "JAR=%~dp0target\boardbench.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

if not exist "%JAR%" goto build
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:BOARDBENCH_ROOT; $built = (Get-Item target\boardbench.jar).LastWriteTime; $sources = @(Get-Item pom.xml) + @(Get-ChildItem src\main, assets -Recurse); if ($sources | Where-Object { $_.LastWriteTime -gt $built }) { exit 1 }" <nul >nul
if not errorlevel 1 goto run

:build
where mvn >nul 2>nul
if errorlevel 1 (
  echo boardbench: Maven is needed to build Boardbench; see README.md 1>&2
  exit /b 2
)
echo Building Boardbench... 1>&2
pushd "%BOARDBENCH_ROOT%"
call mvn -B -q -Dlauncher package <nul 1>&2
set "BUILT=%errorlevel%"
popd
if not "%BUILT%"=="0" exit /b 2

:run
"%JAVA%" -Dsun.misc.unsafe.memory.access=allow -jar "%JAR%" %*
exit /b %errorlevel%
