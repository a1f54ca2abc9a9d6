#!/bin/sh
# The plain way to grade a class: compile each submission, run every case, and compare the output.
# It has no sandbox, no limits and one convention. Usage: grade-class.sh SUBMISSIONS CASES TABLE
build=$(mktemp -d)
trap 'rm -rf "$build"' EXIT
for source in "$1"/*/Main.*; do
  case $source in
    *.cpp) g++ -O2 -o "$build/main" "$source"; run() { "$build/main"; } ;;
    *.java) javac -d "$build" "$source"; run() { java -cp "$build" Main; } ;;
    *.py) run() { python3 "$source"; } ;;
  esac
  verdict=right
  passed=0
  for input in "$2"/*.in; do
    if run < "$input" | diff -bq - "${input%.in}.out" > /dev/null; then
      passed=$((passed + 1))
    else
      verdict=wrong
    fi
  done
  echo "$source,$passed,$verdict"
done > "$3"
