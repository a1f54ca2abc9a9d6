package boardbench.go;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.StoneColour;
import boardbench.go.solve.Position;
import boardbench.go.solve.Replay;
import boardbench.go.solve.Score;
import boardbench.i18n.Message;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.puzzle.Analysis;
import boardbench.text.TokenizedLine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds the count of a game's final position to its analysis. */
final class ScoreReport {
    static final Option<Boolean> SCORE = Option.flag("score", "go.option.score", false);
    static final Option<String> DEAD = Option.text("dead", "go.option.dead");

    private ScoreReport() {}

    static boolean isRequested(OptionValues options) {
        return options.get(SCORE) || options.has(DEAD);
    }

    static void addTo(Analysis analysis, Replay replay, OptionValues options) throws BadInputException {
        int end = replay.line().length();
        Size size = replay.line().game().size();
        Score score = options.has(DEAD)
                ? Score.of(replay, end, parseDead(options.get(DEAD), replay.positionAfter(end)))
                : Score.of(replay, end);
        Score.Method method = score.method();
        String result = score.isKomiUnclear() ? null : score.result(method);
        List<Cell> open = score.openBorders();
        List<Message> warnings = score.warnings();
        analysis.with(
                "score",
                new Analysis()
                        .with("rules", score.rules().id())
                        .with("dead", score.deadStones())
                        .with("territory", territoryRows(score, size))
                        .with("result", result)
                        .with("open", open)
                        .with("warnings", warnings));
        analysis.addLine(
                score.deadStones().isEmpty() ? "go.score.noDead" : "go.score.dead",
                score.deadStones().stream()
                        .map(stone -> SgfPoints.formatPrinted(stone, size))
                        .collect(Collectors.joining(" ")));
        if (result != null) {
            Stream.of(StoneColour.values()).forEach(player -> analysis.addLine(total(score, player)));
            analysis.addLine(
                    open.isEmpty() ? "go.score.result" : "go.score.estimate",
                    score.rules().title(),
                    result);
        }
        warnings.forEach(analysis::addLine);
    }

    private static Message total(Score score, StoneColour player) {
        Score.Method method = score.method();
        List<Message> parts = new ArrayList<>();
        parts.add(Message.of(
                "go.score.part.territory", score.territory(player, method).size()));
        parts.add(Message.of(
                method == Score.Method.AREA ? "go.score.part.stones" : "go.score.part.prisoners",
                score.stones(player, method)));
        if (score.handicapPoints(player, method) > 0) {
            parts.add(Message.of("go.score.part.handicap", score.handicapPoints(player, method)));
        }
        if (score.komi(player).signum() > 0) {
            parts.add(Message.of("go.score.part.komi", score.komi(player).toPlainString()));
        }
        return Message.of(
                "go.score.total", player.title(), score.total(player, method).toPlainString(), parts);
    }

    /** Reads points such as {@code C3,D4}, or {@code none}. A stone stands for its whole chain. */
    private static Set<Cell> parseDead(String text, Position position) throws BadInputException {
        Set<Cell> dead = new HashSet<>();
        if (text.strip().equalsIgnoreCase("none")) {
            return dead;
        }
        Size size = position.size();
        for (String name : text.strip().split("[,\\s]+", -1)) {
            Cell stone = SgfPoints.parsePrinted(name, size)
                    .filter(point -> position.at(point) != null)
                    .orElseThrow(
                            () -> new BadInputException(Message.of("go.score.noStone", TokenizedLine.quote(name))));
            dead.addAll(stone.floodFill(size.rows(), size.columns(), next -> position.at(next) == position.at(stone)));
        }
        return dead;
    }

    private static List<String> territoryRows(Score score, Size size) {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < size.rows(); row++) {
            StringBuilder marks = new StringBuilder();
            for (int column = 0; column < size.columns(); column++) {
                StoneColour owner = score.owner(new Cell(row, column), score.method());
                marks.append(owner == null ? '.' : owner == StoneColour.BLACK ? 'X' : 'O');
            }
            rows.add(marks.toString());
        }
        return rows;
    }
}
