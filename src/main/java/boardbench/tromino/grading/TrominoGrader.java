package boardbench.tromino.grading;

import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.puzzle.Grader;
import boardbench.puzzle.GraderResult;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.OutputComparison;
import boardbench.text.FieldWriter;
import boardbench.tromino.TrominoSolver;
import boardbench.tromino.io.OnlineJudge;
import boardbench.tromino.io.TilingWriter;
import boardbench.tromino.io.TrominoFormat;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.NoTilingReason;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes any valid tiling, says in whose order it is numbered, and tests programs on every hole of the small boards. */
public final class TrominoGrader implements Grader<TrominoBoard> {
    @Override
    public GraderResult grade(
            List<TrominoBoard> input, JudgeFormat<TrominoBoard> asked, String answer, TaskMonitor monitor) {
        TrominoBoard board = input.get(0);
        TrominoFormat format = TrominoFormat.from(asked);
        NoTilingReason obstacle = NoTilingReason.of(board);
        if (obstacle != null) {
            return GraderResult.ofImpossible(
                    new TrominoSolver().solve(board, format, monitor).verdict(), answer);
        }
        if (answer.length() < board.area() / 2 && board.area() > 10_000) {
            return GraderResult.wrong(Message.of("tromino.answer.short", board.rows(), board.columns()), null, null);
        }
        TilingValidator labelling = TilingValidator.read(board, format, answer);
        boolean valid = labelling.fault().isEmpty();
        FieldWriter.Content own = new TrominoSolver().solve(board, format, monitor)::write;
        if (OutputComparison.of(own, answer).hasSameValues()) {
            return GraderResult.right(own, valid ? labelling.sheet() : null);
        }
        boolean exact = board.isClassic() && format.dialect() != OnlineJudge.BAEKJOON;
        GraderResult.Kind kind = exact ? GraderResult.Kind.VARIANT : GraderResult.Kind.RIGHT;
        for (String order : board.isClassic() ? TrominoFormat.ORDER.values() : List.<String>of()) {
            FieldWriter.Content other = new TrominoSolver()
                            .solve(
                                    board,
                                    format.withOptions(OptionValues.DEFAULTS.with(TrominoFormat.ORDER, order)),
                                    monitor)::write;
            if (OutputComparison.of(other, answer).hasSameValues()) {
                return new GraderResult(
                        kind,
                        exact ? Message.of("tromino.answer.order", orderName(order)) : GraderResult.RIGHT,
                        other,
                        valid ? labelling.sheet() : null);
            }
        }
        if (!valid) {
            return GraderResult.wrong(labelling.fault().orElseThrow(), null, labelling.sheet());
        }
        return new GraderResult(
                kind,
                exact ? Message.of("tromino.answer.variant") : GraderResult.RIGHT,
                out -> TilingWriter.write(labelling.tiling(), format, out),
                labelling.sheet());
    }

    private static Message orderName(String order) {
        List<Message> quadrants = order.chars()
                .mapToObj(digit -> Quadrant.at(digit - '1').title())
                .toList();
        return Message.of(
                order.equals(OnlineJudge.TEXTBOOK.optionValues().get(TrominoFormat.ORDER))
                        ? "tromino.answer.order.textbook"
                        : "tromino.answer.order.other",
                quadrants);
    }

    @Override
    public Stream<List<TrominoBoard>> testCases(JudgeFormat<TrominoBoard> format, Random random) {
        int deepest = TrominoFormat.from(format).dialect() == OnlineJudge.LUOGU ? 10 : 7;
        Stream<TrominoBoard> small = Stream.concat(
                        Stream.of(new TrominoBoard(4, 4, new Cell(0, 1))), Stream.concat(everyHole(2), everyHole(4)))
                .distinct();
        Stream<TrominoBoard> corners = IntStream.rangeClosed(3, deepest)
                .map(k -> 1 << k)
                .boxed()
                .flatMap(side -> Stream.of(
                        new TrominoBoard(side, side, new Cell(side - 1, side - 1)),
                        new TrominoBoard(side, side, new Cell(side / 2, side / 2 - 1))));
        Stream<TrominoBoard> rest = Stream.generate(() -> {
            int side = 16 << random.nextInt(random.nextInt(40) == 0 ? deepest - 3 : 4);
            return new TrominoBoard(side, side, new Cell(random.nextInt(side), random.nextInt(side)));
        });
        return Stream.concat(Stream.concat(small, corners), Stream.concat(everyHole(8), rest))
                .map(List::of);
    }

    private static Stream<TrominoBoard> everyHole(int side) {
        return IntStream.range(0, side * side)
                .mapToObj(cell -> new TrominoBoard(side, side, new Cell(cell / side, cell % side)));
    }

    /** The holes of each smaller side, all of them up to side 8, and then the same board with its hole nearer the corner. */
    @Override
    public Stream<List<TrominoBoard>> simplerInputs(List<TrominoBoard> input, JudgeFormat<TrominoBoard> format) {
        TrominoBoard board = input.get(0);
        Cell hole = Objects.requireNonNull(board.hole());
        Stream<TrominoBoard> smaller = IntStream.iterate(2, side -> side < board.rows(), side -> 2 * side)
                .boxed()
                .flatMap(side -> side <= 8
                        ? everyHole(side)
                        : Stream.concat(
                                Stream.of(
                                        board.resized(side, side, true),
                                        new TrominoBoard(
                                                side, side, new Cell(hole.row() % side, hole.column() % side))),
                                everyHole(4).map(coarse -> coarse.resized(side, side, true))));
        Stream<TrominoBoard> nearer = Stream.of(
                        new Cell(0, 0),
                        new Cell(hole.row() / 2, hole.column()),
                        new Cell(hole.row(), hole.column() / 2))
                .filter(cell -> !cell.equals(hole))
                .map(board::withHole);
        return Stream.concat(smaller, nearer).map(List::of);
    }

    /** A program with one of these tiles rightly, but around another hole. */
    @Override
    public List<Mistake<TrominoBoard>> knownMistakes(JudgeFormat<TrominoBoard> format) {
        return List.of(
                elsewhere(
                        "puzzle.slip.swapped",
                        format,
                        (hole, side) -> new Cell(/* row= */ hole.column(), /* column= */ hole.row())),
                elsewhere(
                        "puzzle.slip.upsideDown",
                        format,
                        (hole, side) -> new Cell(side - 1 - hole.row(), hole.column())),
                elsewhere("tromino.slip.fromOne", format, (hole, side) -> new Cell(hole.row() - 1, hole.column() - 1)),
                elsewhere(
                        "tromino.slip.fromZero", format, (hole, side) -> new Cell(hole.row() + 1, hole.column() + 1)));
    }

    private Mistake<TrominoBoard> elsewhere(
            String key, JudgeFormat<TrominoBoard> format, BiFunction<Cell, Integer, Cell> misread) {
        return new Mistake<>(Message.of(key), (input, answer) -> {
            TrominoBoard board = input.get(0);
            Cell hole = misread.apply(Objects.requireNonNull(board.hole()), board.rows());
            return !hole.isWithin(board.rows(), board.columns())
                    || grade(List.of(board.withHole(hole)), format, answer, TaskMonitor.unlimited())
                                    .kind()
                            != GraderResult.Kind.WRONG;
        });
    }
}
