package boardbench.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Measures tracing as whole commands, with the start of the JVM, compiling and finding the convention. It needs g++, gdb,
 * a JDK and Python.
 */
final class TraceBench {
    private static final int RUNS = 3;
    private static final Path PROGRAMS = Path.of("src/test/resources/boardbench/trace");

    private TraceBench() {}

    static void run() throws IOException, InterruptedException {
        String right = Files.readString(PROGRAMS.resolve("tiles.cpp"));
        String wrong = right.replace("tile(mr, c, h, mr, mc - 1)", "tile(mr, c, h, mr, h - 1)");
        for (String header : new String[] {"iostream", "bits/stdc++.h"}) {
            Path source = ProcessTimer.file("wrong.cpp", wrong.replace("<iostream>", "<" + header + ">"));
            ProcessTimer.report(
                    "From a wrong C++ file with <%s> to its suspect lines (target 5 s): %s",
                    header, ProcessTimer.median(RUNS, ProcessTimer.LAUNCHER, "trace", "tromino", source, "--seed", 1));
        }
        Path input = ProcessTimer.file("side-16.txt", "16 5 2\n");
        for (String name : new String[] {"tiles.cpp", "Tiles.java", "tiles.py"}) {
            ProcessTimer.report(
                    "A tiling of side 16 by %s (target 8 s): %s",
                    name,
                    ProcessTimer.median(
                            RUNS, ProcessTimer.LAUNCHER, "trace", "tromino", PROGRAMS.resolve(name), input));
        }
        Path large = ProcessTimer.file("side-128.txt", "128 5 2\n");
        ProcessTimer.report(
                "100,000 steps of tiles.py: %s",
                ProcessTimer.median(1, ProcessTimer.LAUNCHER, "trace", "tromino", PROGRAMS.resolve("tiles.py"), large));
    }
}
