package boardbench.tromino;

import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.text.Sink;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Finding;
import boardbench.puzzle.Format;
import boardbench.puzzle.Judge;
import boardbench.puzzle.Likeness;
import boardbench.tromino.solve.Obstacle;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes any valid tiling, says in whose order it is numbered, and tests programs on every hole of the small boards. */
final class FloorJudge implements Judge<Floor> {
    @Override
    public Finding examine(List<Floor> input, Format<Floor> asked, String answer, Budget budget) {
        Floor floor = input.get(0);
        FloorFormat format = (FloorFormat) asked;
        Obstacle obstacle = Obstacle.of(floor);
        if (obstacle != null) {
            return Finding.ofImpossible(format.solve(floor, budget).verdict(), answer);
        }
        if (answer.length() < floor.area() / 2 && floor.area() > 10_000) {
            return Finding.wrong(Message.of("tromino.answer.short", floor.rows(), floor.columns()), null, null);
        }
        Labelling labelling = Labelling.read(floor, format, answer);
        boolean valid = labelling.fault().isEmpty();
        Sink.Content own = format.solve(floor, budget)::write;
        if (Likeness.of(own, answer).hasSameValues()) {
            return Finding.right(own, valid ? labelling.sheet() : null);
        }
        boolean exact = floor.isClassic() && format.dialect() != Dialect.BAEKJOON;
        Finding.Kind kind = exact ? Finding.Kind.VARIANT : Finding.Kind.RIGHT;
        for (String order : floor.isClassic() ? FloorFormat.ORDER.values() : List.<String>of()) {
            Sink.Content other =
                    format.with(Choices.DEFAULTS.with(FloorFormat.ORDER, order)).solve(floor, budget)::write;
            if (Likeness.of(other, answer).hasSameValues()) {
                return new Finding(
                        kind,
                        exact ? Message.of("tromino.answer.order", orderName(order)) : Finding.RIGHT,
                        other,
                        valid ? labelling.sheet() : null);
            }
        }
        if (!valid) {
            return Finding.wrong(labelling.fault().orElseThrow(), null, labelling.sheet());
        }
        return new Finding(
                kind,
                exact ? Message.of("tromino.answer.variant") : Finding.RIGHT,
                out -> TilingWriter.write(labelling.tiling(), format, out),
                labelling.sheet());
    }

    private static Message orderName(String order) {
        List<Message> quadrants = order.chars()
                .mapToObj(digit -> Quadrant.at(digit - '1').title())
                .toList();
        return Message.of(
                order.equals(Dialect.TEXTBOOK.choices().get(FloorFormat.ORDER))
                        ? "tromino.answer.order.textbook"
                        : "tromino.answer.order.other",
                quadrants);
    }

    @Override
    public Stream<List<Floor>> cases(Format<Floor> format, Random random) {
        int deepest = ((FloorFormat) format).dialect() == Dialect.LUOGU ? 10 : 7;
        Stream<Floor> small = Stream.concat(
                        Stream.of(new Floor(4, 4, new Cell(0, 1))), Stream.concat(everyHole(2), everyHole(4)))
                .distinct();
        Stream<Floor> corners = IntStream.rangeClosed(3, deepest)
                .map(k -> 1 << k)
                .boxed()
                .flatMap(side -> Stream.of(
                        new Floor(side, side, new Cell(side - 1, side - 1)),
                        new Floor(side, side, new Cell(side / 2, side / 2 - 1))));
        Stream<Floor> rest = Stream.generate(() -> {
            int side = 16 << random.nextInt(random.nextInt(40) == 0 ? deepest - 3 : 4);
            return new Floor(side, side, new Cell(random.nextInt(side), random.nextInt(side)));
        });
        return Stream.concat(Stream.concat(small, corners), Stream.concat(everyHole(8), rest))
                .map(List::of);
    }

    private static Stream<Floor> everyHole(int side) {
        return IntStream.range(0, side * side)
                .mapToObj(cell -> new Floor(side, side, new Cell(cell / side, cell % side)));
    }

    /** The holes of each smaller side, all of them up to side 8, and then the same board with its hole nearer the corner. */
    @Override
    public Stream<List<Floor>> simpler(List<Floor> input, Format<Floor> format) {
        Floor floor = input.get(0);
        Cell hole = Objects.requireNonNull(floor.hole());
        Stream<Floor> smaller = IntStream.iterate(2, side -> side < floor.rows(), side -> 2 * side)
                .boxed()
                .flatMap(side -> side <= 8
                        ? everyHole(side)
                        : Stream.concat(
                                Stream.of(
                                        floor.resized(side, side, true),
                                        new Floor(side, side, new Cell(hole.row() % side, hole.column() % side))),
                                everyHole(4).map(coarse -> coarse.resized(side, side, true))));
        Stream<Floor> nearer = Stream.of(
                        new Cell(0, 0),
                        new Cell(hole.row() / 2, hole.column()),
                        new Cell(hole.row(), hole.column() / 2))
                .filter(cell -> !cell.equals(hole))
                .map(floor::withHole);
        return Stream.concat(smaller, nearer).map(List::of);
    }

    /** A program with one of these tiles rightly, but around another hole. */
    @Override
    public List<Mistake<Floor>> mistakes(Format<Floor> format) {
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

    private Mistake<Floor> elsewhere(String key, Format<Floor> format, BiFunction<Cell, Integer, Cell> misread) {
        return new Mistake<>(Message.of(key), (input, answer) -> {
            Floor floor = input.get(0);
            Cell hole = misread.apply(Objects.requireNonNull(floor.hole()), floor.rows());
            return !hole.isWithin(floor.rows(), floor.columns())
                    || examine(List.of(floor.withHole(hole)), format, answer, Budget.unlimited())
                                    .kind()
                            != Finding.Kind.WRONG;
        });
    }
}
