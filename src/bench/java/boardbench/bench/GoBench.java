package boardbench.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import boardbench.core.Cell;
import boardbench.go.model.SgfPoints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Times analysing a folder of games, compared with a Node script, and solving a very large game tree. */
final class GoBench {
    private GoBench() {}

    static void run() throws IOException, InterruptedException {
        Path peer = Files.createDirectories(ProcessTimer.scratch("peer"));
        ProcessTimer.median(1, "npm", "install", "--prefix", peer, "@sabaki/sgf@3.4.7", "@sabaki/go-board@1.4.3");
        Path script = Files.copy(
                Path.of("src/bench/peers/analyze-go.js"),
                peer.resolve("analyze-go.js"),
                StandardCopyOption.REPLACE_EXISTING);
        List<byte[]> games = games();
        for (int count : new int[] {500, 5000}) {
            Path folder = Files.createDirectories(ProcessTimer.scratch("games" + count));
            for (int i = 0; i < count; i++) {
                Files.write(folder.resolve(i + ".sgf"), games.get(i % games.size()));
            }
            ProcessTimer.Run ours = ProcessTimer.median(5, ProcessTimer.LAUNCHER, "analyze", "go", folder, "--json");
            ProcessTimer.Run theirs = ProcessTimer.median(1, "node", script, folder);
            ProcessTimer.report(
                    "analyze, %d games: %s; Node: %s; %.1f times as fast",
                    count, ours, theirs, theirs.seconds() / ours.seconds());
        }
        for (int megabytes : new int[] {2, 20}) {
            Path file = ProcessTimer.file("tree.sgf", tree(megabytes * 1_000_000));
            ProcessTimer.report(
                    "solve, a tree of %d MB: %s",
                    megabytes, ProcessTimer.median(3, ProcessTimer.LAUNCHER, "solve", "go", file));
        }
    }

    /** Loads games of at least 100 moves from the folder named by {@code -Dgames}, or else the bundled game. */
    private static List<byte[]> games() throws IOException {
        String folder = System.getProperty("games", "");
        List<byte[]> games = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of(folder.isEmpty() ? "assets/examples/go/game.txt" : folder))) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                String text = Files.readString(file, ISO_8859_1);
                if (text.startsWith("(;") && text.length() < 5000 && text.split(";[BW]\\[", -1).length > 100) {
                    games.add(text.getBytes(ISO_8859_1));
                }
            }
        }
        return games;
    }

    /** Generates SGF of about the given size: a main line of 300 moves, each with nested, commented variations. */
    static CharSequence tree(int bytes) {
        Random random = new Random(1);
        StringBuilder sgf = new StringBuilder("(;SZ[19]");
        for (int move = 0; move < 300; move++) {
            appendMove(sgf.append('('), move, random);
        }
        for (int move = 299; move >= 0; move--) {
            sgf.append(')');
            while (sgf.length() < (long) bytes * (300 - move) / 300) {
                appendVariation(sgf, move, 2, random);
            }
        }
        return sgf.append(')');
    }

    private static void appendVariation(StringBuilder sgf, int first, int depth, Random random) {
        sgf.append('(');
        for (int move = first; move < first + 10; move++) {
            appendMove(sgf, move, random);
        }
        sgf.append("C[This line is even, though Black has to mind the cut.]");
        for (int child = 0; child < 4 && depth > 0; child++) {
            appendVariation(sgf, first + 10, depth - 1, random);
        }
        sgf.append(')');
    }

    private static void appendMove(StringBuilder sgf, int move, Random random) {
        sgf.append(move % 2 == 0 ? ";B[" : ";W[")
                .append(SgfPoints.format(new Cell(random.nextInt(19), random.nextInt(19))))
                .append(']');
    }

    /** Generates SGF with 250 moves, each of which has the given number of alternatives. */
    static CharSequence wideTree(int alternatives) {
        Random random = new Random(1);
        StringBuilder sgf = new StringBuilder("(;SZ[19]");
        for (int move = 0; move < 250; move++) {
            appendMove(sgf.append('('), move, random);
        }
        for (int move = 249; move >= 0; move--) {
            sgf.append(')');
            for (int i = 0; i < alternatives; i++) {
                appendMove(sgf.append('('), move, random);
                sgf.append(')');
            }
        }
        return sgf.append(')');
    }

    /** Generates SGF with one line of the given number of moves, and a comment on every tenth. */
    static CharSequence deepTree(int moves) {
        Random random = new Random(1);
        StringBuilder sgf = new StringBuilder("(;SZ[19]");
        for (int move = 0; move < moves; move++) {
            appendMove(sgf, move, random);
            sgf.append(move % 10 == 0 ? "C[A comment.]" : "");
        }
        return sgf.append(')');
    }
}
