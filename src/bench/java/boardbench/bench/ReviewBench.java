package boardbench.bench;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.go.engine.EngineException;
import boardbench.go.engine.EngineFinder;
import boardbench.go.engine.GameReviewer;
import boardbench.go.engine.KataGo;
import boardbench.go.io.GameFileFormat;
import boardbench.go.model.Game;
import boardbench.go.model.GameCursor;
import boardbench.go.model.GameLine;
import boardbench.text.FieldWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;

/**
 * Times the first graph of a review, and the whole {@code review} command beside KataGo alone on the same queries.
 * {@code -Dmodel} names the network. The game is the first in {@code -Dscored} that has {@code -Dmoves} moves, cut to that
 * length, and {@code -Dvisits} sets the depth.
 */
final class ReviewBench {
    private ReviewBench() {}

    static void run() throws IOException, InterruptedException, BadInputException {
        Path kataGo = EngineFinder.kataGo().orElse(null);
        if (kataGo == null
                || System.getProperty("model", "").isEmpty()
                || System.getProperty("scored", "").isEmpty()) {
            ProcessTimer.report("Skipped: it needs KataGo, -Dmodel=FILE and -Dscored=FILE");
            return;
        }
        Path model = Path.of(System.getProperty("model")).toAbsolutePath();
        int moves = Integer.getInteger("moves", 250);
        GameLine whole = ScoringBench.readGames(Path.of(System.getProperty("scored"))).stream()
                .map(Game::mainLine)
                .filter(line -> line.moveCount() > moves)
                .findFirst()
                .orElseThrow();
        Game game =
                new GameCursor(whole, whole.stepOf(moves + 1)).deleteSubtree().game();
        ProcessTimer.report("first graph, %d moves: %.1f s", moves, secondsToFirstGraph(kataGo, model, game));
        compareWithKataGoAlone(kataGo, model, game);
    }

    private static double secondsToFirstGraph(Path kataGo, Path model, Game game) throws EngineException {
        long start = System.nanoTime();
        TaskMonitor monitor = TaskMonitor.unlimited();
        GameLine line = game.mainLine();
        try (KataGo engine = KataGo.start(kataGo, model, monitor)) {
            GameReviewer.review(engine, line, OptionalInt.of(KataGo.MIN_VISITS), monitor, review -> {});
            return (System.nanoTime() - start) / 1e9;
        }
    }

    /** A first run through a script records the configuration and the queries, which KataGo then gets all at once. */
    private static void compareWithKataGoAlone(Path kataGo, Path model, Game game)
            throws IOException, InterruptedException {
        Path record = ProcessTimer.file(
                "review.sgf",
                FieldWriter.writeToString(
                        FieldWriter.Separator.SPACE, out -> new GameFileFormat().write(List.of(game), out)));
        Path queries = ProcessTimer.scratch("queries.jsonl");
        Path configuration = ProcessTimer.scratch("analysis.cfg");
        Path recorder = ProcessTimer.file(
                "recorder.sh",
                "#!/bin/sh\ncp \"$3\" '%s'\ntee '%s' | '%s' \"$@\"\n".formatted(configuration, queries, kataGo));
        recorder.toFile().setExecutable(true);
        int visits = Integer.getInteger("visits", 30);
        ProcessTimer.median(
                1, ProcessTimer.LAUNCHER, "review", record, "--katago", recorder, "--model", model, "--visits", visits);
        ProcessTimer.Run ours = ProcessTimer.median(
                1, ProcessTimer.LAUNCHER, "review", record, "--katago", kataGo, "--model", model, "--visits", visits);
        ProcessTimer.Run alone = ProcessTimer.median(
                1,
                "sh",
                "-c",
                "\"$0\" analysis -config \"$1\" -model \"$2\" < \"$3\"",
                kataGo,
                configuration,
                model,
                queries);
        ProcessTimer.report(
                "review, %d visits: %.1f s; KataGo alone: %.1f s; %+.1f%%",
                visits, ours.seconds(), alone.seconds(), 100 * (ours.seconds() / alone.seconds() - 1));
    }
}
