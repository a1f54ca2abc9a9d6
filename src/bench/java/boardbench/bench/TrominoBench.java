package boardbench.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Measures the streaming writer against a typical C solution, and the export of a huge board. */
final class TrominoBench {
    private TrominoBench() {}

    static void run() throws IOException, InterruptedException {
        Path baseline = ProcessTimer.scratch("tromino");
        ProcessTimer.median(1, "cc", "-O2", "-o", baseline, "src/bench/peers/tromino.c");
        for (int side : new int[] {1024, 4096, 16384}) {
            ProcessTimer.Run ours = ProcessTimer.median(
                    5, ProcessTimer.LAUNCHER, "solve", "tromino", ProcessTimer.file("in.txt", side + " 123 456"));
            ProcessTimer.Run theirs = ProcessTimer.median(side > 4096 ? 1 : 5, baseline, side, 123, 456);
            ProcessTimer.report(
                    "solve, side %d: %s; C: %s; %.1f times as fast",
                    side, ours, theirs, theirs.seconds() / ours.seconds());
        }
        for (String board : List.of("647 647 5 2", "2047 2047 5 2")) {
            ProcessTimer.report(
                    "solve %s: %s",
                    board,
                    ProcessTimer.median(
                            3, ProcessTimer.LAUNCHER, "solve", "tromino", ProcessTimer.file("in.txt", board)));
        }
        Path input = ProcessTimer.file("in.txt", "4096 123 456");
        ProcessTimer.report(
                "render, side 4096 as a PNG of 2048: %s",
                ProcessTimer.median(
                        3,
                        ProcessTimer.LAUNCHER,
                        "render",
                        "tromino",
                        input,
                        "--size",
                        2048,
                        "-o",
                        ProcessTimer.scratch("out.png")));
    }
}
