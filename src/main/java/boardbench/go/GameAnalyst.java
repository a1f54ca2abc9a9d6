package boardbench.go;

import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.go.figure.FigureOptions;
import boardbench.go.figure.Figures;
import boardbench.go.figure.Footnote;
import boardbench.go.record.Game;
import boardbench.go.record.Info;
import boardbench.go.record.Sequence;
import boardbench.go.record.Stone;
import boardbench.go.rules.Position;
import boardbench.go.rules.Replay;
import boardbench.puzzle.Analysis;
import boardbench.puzzle.Analyst;
import boardbench.puzzle.Option;
import boardbench.puzzle.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reports a game's players, final position, repeated points and faults, and on request its figures. */
final class GameAnalyst implements Analyst<Game> {
    private static final int MOST_SLIPS = 100;

    @Override
    public List<Option> options() {
        return List.of(FigureOptions.PER_FIGURE, FigureOptions.BREAKS, FigureOptions.SHORT);
    }

    @Override
    public boolean isQuick() {
        return true;
    }

    @Override
    public Analysis analyze(Game game, Question<Game> question, Budget budget) {
        Sequence line = game.mainLine();
        Replay replay = new Replay(line);
        Info info = Info.of(game);
        Position end = replay.after(line.length());
        List<Numbering.Repeat> repeats = new Numbering(line).repeats();
        List<Message> slips = replay.slips().stream()
                .limit(MOST_SLIPS)
                .map(slip -> slip.describe(line))
                .toList();
        Analysis analysis = new Analysis()
                .with("game", question.number())
                .with("size", List.of(game.size().columns(), game.size().rows()))
                .with("black", orNull(info.name(Stone.BLACK)))
                .with("white", orNull(info.name(Stone.WHITE)))
                .with("komi", info.komi().orElse(null))
                .with("moves", line.moves())
                .with("position", end.rows())
                .with("repeats", repeats.stream().map(Numbering.Repeat::moves).toList())
                .with(
                        "warnings",
                        Stream.concat(question.warnings().stream(), slips.stream())
                                .toList());
        info.players().ifPresent(analysis::saying);
        analysis.saying("go.report.moves", game.size().columns(), game.size().rows(), line.moves(), repeats.size());
        analysis.saying("go.captures", end.captures(Stone.BLACK), end.captures(Stone.WHITE));
        slips.forEach(analysis::saying);
        if (question.choices().has(FigureOptions.PER_FIGURE)
                || question.choices().isOn(FigureOptions.BREAKS)) {
            addFigures(new Figures(replay, question.choices().with(FigureOptions.CROP, "whole")), analysis);
        }
        return analysis;
    }

    private static void addFigures(Figures figures, Analysis analysis) {
        List<Analysis> all = new ArrayList<>();
        for (int i = 0; i < figures.count() && figures.moves(i).size() > 0; i++) {
            Range moves = figures.moves(i);
            List<String> notes =
                    figures.get(i).footnotes().stream().map(Footnote::toString).toList();
            all.add(new Analysis()
                    .with("first", moves.first())
                    .with("last", moves.last())
                    .with("notes", notes));
            analysis.saying(
                    notes.isEmpty()
                            ? figures.caption(i)
                            : Message.of("go.report.figure", figures.caption(i), String.join("; ", notes)));
        }
        analysis.with("figures", all);
    }

    private static @Nullable String orNull(String text) {
        return text.isEmpty() ? null : text;
    }
}
