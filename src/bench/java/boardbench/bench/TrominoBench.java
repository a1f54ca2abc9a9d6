package boardbench.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The streaming writer beside the usual C program, and the export of a huge board. */
final class TrominoBench {
    private TrominoBench() {}

    static void run() throws IOException, InterruptedException {
        Path baseline = Runs.scratch("tromino");
        Runs.median(1, "cc", "-O2", "-o", baseline, "src/bench/peers/tromino.c");
        for (int side : new int[] {1024, 4096, 16384}) {
            Runs.Run ours = Runs.median(5, Runs.LAUNCHER, "solve", "tromino", Runs.file("in.txt", side + " 123 456"));
            Runs.Run theirs = Runs.median(side > 4096 ? 1 : 5, baseline, side, 123, 456);
            Runs.report(
                    "solve, side %d: %s; C: %s; %.1f times as fast",
                    side, ours, theirs, theirs.seconds() / ours.seconds());
        }
        for (String board : List.of("647 647 5 2", "2047 2047 5 2")) {
            Runs.report(
                    "solve %s: %s",
                    board, Runs.median(3, Runs.LAUNCHER, "solve", "tromino", Runs.file("in.txt", board)));
        }
        Path input = Runs.file("in.txt", "4096 123 456");
        Runs.report(
                "render, side 4096 as a PNG of 2048: %s",
                Runs.median(
                        3, Runs.LAUNCHER, "render", "tromino", input, "--size", 2048, "-o", Runs.scratch("out.png")));
    }
}
