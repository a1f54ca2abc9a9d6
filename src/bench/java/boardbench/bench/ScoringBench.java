package boardbench.bench;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.go.engine.EngineFinder;
import boardbench.go.engine.GtpClient;
import boardbench.go.io.GameFileFormat;
import boardbench.go.model.Game;
import boardbench.go.model.SgfPoints;
import boardbench.go.solve.DeadStoneFinder;
import boardbench.go.solve.Replay;
import boardbench.go.solve.Score;
import boardbench.process.Program;
import boardbench.text.FieldWriter;
import boardbench.text.TextDecoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Times finding the dead stones of finished games, beside GNU Go, and counts how often each leads to the recorded result.
 * {@code -Dscored} names an SGF file of counted games, and {@code -Dlimit} how many of them to use.
 */
final class ScoringBench {
    private ScoringBench() {}

    static void run() throws IOException, BadInputException {
        Path gnuGo = EngineFinder.gnuGo().orElse(null);
        if (System.getProperty("scored", "").isEmpty() || gnuGo == null) {
            ProcessTimer.report("Skipped: it needs GNU Go and -Dscored=FILE");
            return;
        }
        List<Game> games = readGames(Path.of(System.getProperty("scored"))).stream()
                .limit(Integer.getInteger("limit", Integer.MAX_VALUE))
                .toList();
        long ourNanos = 0;
        long theirNanos = 0;
        int ourRight = 0;
        int theirRight = 0;
        try (GtpClient peer = new GtpClient(
                new Program(List.of(gnuGo.toString(), "--mode", "gtp"), ProcessTimer.scratch("")),
                Duration.ofMinutes(10))) {
            for (Game game : games) {
                Replay replay = new Replay(game.mainLine());
                int end = replay.line().length();
                long start = System.nanoTime();
                Set<Cell> ours = DeadStoneFinder.find(replay.positionAfter(end));
                ourNanos += System.nanoTime() - start;

                ProcessTimer.file(
                        "scored.sgf",
                        FieldWriter.writeToString(
                                FieldWriter.Separator.SPACE, out -> new GameFileFormat().write(List.of(game), out)));
                peer.send("loadsgf scored.sgf", TaskMonitor.unlimited());
                start = System.nanoTime();
                String vertices = peer.send("final_status_list dead", TaskMonitor.unlimited());
                theirNanos += System.nanoTime() - start;
                Set<Cell> theirs = Stream.of(vertices.split("\\s+", -1))
                        .flatMap(vertex -> SgfPoints.parsePrinted(vertex, game.size()).stream())
                        .collect(Collectors.toSet());
                ourRight += isRecordedResult(Score.of(replay, end, ours), game) ? 1 : 0;
                theirRight += isRecordedResult(Score.of(replay, end, theirs), game) ? 1 : 0;
            }
        }
        ProcessTimer.report(
                "dead stones, %d games: %d right, %.0f ms each; GNU Go: %d right, %.0f ms each; %.1f times as fast",
                games.size(),
                ourRight,
                ourNanos / 1e6 / games.size(),
                theirRight,
                theirNanos / 1e6 / games.size(),
                (double) theirNanos / ourNanos);
    }

    private static boolean isRecordedResult(Score score, Game game) {
        return score.result(score.method()).equals(game.info().result());
    }

    static List<Game> readGames(Path file) throws IOException, BadInputException {
        GameFileFormat format = new GameFileFormat();
        return format.read(TextDecoder.decode(Files.readAllBytes(file), null, format::readsArchived))
                .orElseThrow()
                .boards();
    }
}
