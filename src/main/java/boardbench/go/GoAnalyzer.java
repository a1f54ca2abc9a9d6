package boardbench.go;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.go.model.Game;
import boardbench.go.model.GameInfo;
import boardbench.go.model.GameLine;
import boardbench.go.model.GameWarnings;
import boardbench.go.model.MoveNumbering;
import boardbench.go.model.StoneColour;
import boardbench.go.solve.Position;
import boardbench.go.solve.Replay;
import boardbench.go.view.FigureOptions;
import boardbench.go.view.FigureSplitter;
import boardbench.go.view.Footnote;
import boardbench.i18n.Message;
import boardbench.option.IntRange;
import boardbench.option.Option;
import boardbench.puzzle.Analysis;
import boardbench.puzzle.Analyzer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reports a game's players, final position, repeated points and illegal moves, and optionally its count and figures. */
final class GoAnalyzer implements Analyzer.Quick<Game> {
    private static final int MAX_ILLEGAL_MOVES = 100;
    private static final Option<String> KOMI = Option.text("komi", "go.option.komi");

    @Override
    public List<Option<?>> options() {
        return List.of(
                FigureOptions.MOVES_PER_FIGURE,
                FigureOptions.BREAKS,
                FigureOptions.SHORT_NUMBERS,
                ScoreReport.SCORE,
                ScoreReport.DEAD,
                KOMI);
    }

    @Override
    public Analysis analyze(Game record, Request request, TaskMonitor monitor) throws BadInputException {
        Game game = request.optionValues().has(KOMI)
                ? record.withKomi(request.optionValues().get(KOMI))
                : record;
        GameLine line = game.mainLine();
        Replay replay = new Replay(line);
        GameInfo info = game.info();
        Position end = replay.positionAfter(line.length());
        List<MoveNumbering.Repeat> repeats = new MoveNumbering(line.points()).repeats();
        List<Message> illegalMoves = replay.illegalMoves().stream()
                .limit(MAX_ILLEGAL_MOVES)
                .map(illegalMove -> illegalMove.describe(line))
                .toList();
        Analysis analysis = new Analysis()
                .with("game", request.number())
                .with("size", List.of(game.size().columns(), game.size().rows()))
                .with("black", orNull(info.name(StoneColour.BLACK)))
                .with("white", orNull(info.name(StoneColour.WHITE)))
                .with("komi", info.komi().orElse(null))
                .with("moves", line.moveCount())
                .with("position", end.rows())
                .with(
                        "repeats",
                        repeats.stream().map(MoveNumbering.Repeat::moves).toList())
                .with(
                        "warnings",
                        Stream.concat(
                                        request.warnings().stream()
                                                .filter(warning ->
                                                        !GameWarnings.isAboutOtherGame(warning, request.number())),
                                        illegalMoves.stream())
                                .toList());
        info.players().ifPresent(analysis::addLine);
        analysis.addLine(
                "go.report.moves", game.size().columns(), game.size().rows(), line.moveCount(), repeats.size());
        analysis.addLine("go.captures", end.captures(StoneColour.BLACK), end.captures(StoneColour.WHITE));
        illegalMoves.forEach(analysis::addLine);
        if (ScoreReport.isRequested(request.optionValues())) {
            ScoreReport.addTo(analysis, replay, request.optionValues());
        }
        if (request.optionValues().has(FigureOptions.MOVES_PER_FIGURE)
                || request.optionValues().get(FigureOptions.BREAKS)) {
            addFigures(
                    new FigureSplitter(
                            replay, request.optionValues().with(FigureOptions.CROP, FigureOptions.Crop.WHOLE)),
                    analysis);
        }
        return analysis;
    }

    private static void addFigures(FigureSplitter figures, Analysis analysis) {
        List<Analysis> figureReports = new ArrayList<>();
        for (int i = 0; i < figures.count(); i++) {
            IntRange moves = figures.moves(i);
            if (moves.size() == 0) {
                continue;
            }
            List<String> notes =
                    figures.get(i).footnotes().stream().map(Footnote::toString).toList();
            figureReports.add(new Analysis()
                    .with("first", moves.first())
                    .with("last", moves.last())
                    .with("notes", notes));
            analysis.addLine(
                    notes.isEmpty()
                            ? figures.caption(i)
                            : Message.of("go.report.figure", figures.caption(i), String.join("; ", notes)));
        }
        analysis.with("figures", figureReports);
    }

    private static @Nullable String orNull(String text) {
        return text.isEmpty() ? null : text;
    }
}
